// What each effect does to the picture.
#include "support/check.h"
#include "support/render/stage.h"

static const MeshStyle plain = {.material = MATERIAL_PLAIN};

TEST(a_shadow_is_darker_than_lit_ground) {
    Canvas *canvas = stage_with_ground(state, MATERIAL_PLAIN);
    stage_box(canvas, plain, PAINTED(0x808080), v3(14, 4, 4), v3(4, 4, 1));
    for (Preset preset = PRESET_MEDIUM; preset < PRESET_COUNT; preset++) {
        float shadow = drawn_at(canvas, (Quality){.preset = preset}, v3(14, 0, 0));
        assert_between(shadow / brightness_at(canvas, v3(14, -6, 0)), 0.3, 0.65);
    }
    float unshadowed = drawn_at(canvas, high_without(EFFECT_SHADOWS), v3(14, 0, 0));
    assert_near(unshadowed, brightness_at(canvas, v3(14, -6, 0)), 4);
}

TEST(shadows_fall_in_every_cascade_even_from_out_of_view) {
    static const float distances_m[] = {10, 40, 120};
    for (int i = 0; i < COUNT_OF(distances_m); i++) {
        Canvas *canvas = stage_with_ground(state, MATERIAL_PLAIN);
        float away_m = distances_m[i];
        stage_box(canvas, plain, PAINTED(0x808080), v3(away_m, 0, 3), v3(1, 6, 6));
        canvas->scene.atmosphere.to_sun = v3(-0.6f, 0, 0.8f);
        float lit = drawn_at(canvas, HIGH, v3(away_m, 0, 3));
        stage_box(canvas, plain, PAINTED(0x808080), v3(away_m - 300, 0, 403), v3(8, 8, 8));
        assert_between(drawn_at(canvas, HIGH, v3(away_m, 0, 3)) / lit, 0.2, 0.75);
    }
}

TEST(open_ground_does_not_shadow_itself) {
    Canvas *canvas = stage_with_ground(state, MATERIAL_PLAIN);
    canvas->scene.atmosphere.to_sun = v3(0.3f, 0.9f, 0.2f);
    Viewport ground = {0, 95, 320, 85};
    canvas_draw(canvas, high_without(EFFECT_SHADOWS));
    float unshadowed = canvas_brightness(canvas, ground);
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        canvas_draw(canvas, (Quality){.preset = preset});
        assert_near(canvas_brightness(canvas, ground), unshadowed, 0.5);
    }
}

TEST(a_mesh_may_cast_no_shadow) {
    Canvas *canvas = stage_with_ground(state, MATERIAL_PLAIN);
    float lit = drawn_at(canvas, HIGH, v3(14, 0, 0));
    stage_box(canvas, (MeshStyle){.no_shadow = true}, PAINTED(0x808080), v3(14, 4, 4), v3(4, 4, 1));
    assert_near(drawn_at(canvas, HIGH, v3(14, 0, 0)), lit, 0.5);
}

TEST(a_lamp_lights_the_ground_within_its_range_in_its_own_colour) {
    Canvas *canvas = stage_with_ground(state, MATERIAL_PLAIN);
    float dark = drawn_at(canvas, HIGH, v3(15, 5, 0));
    float beyond = brightness_at(canvas, v3(15, -6, 0));
    scene_add_light(&canvas->scene, &(Light){.position = v3(15, 5, 3), .range_m = 10, .colour = v3(5, 0, 0)});
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        canvas_draw(canvas, (Quality){.preset = preset});
        vec3s lit = canvas_colour(canvas, canvas_spot(canvas, v3(15, 5, 0)));
        assert_between(lit.r - lit.g, 70, 255);
        assert_near(brightness_at(canvas, v3(15, -6, 0)), beyond, 1);
    }
    assert_near(drawn_at(canvas, high_without(EFFECT_LIGHTS), v3(15, 5, 0)), dark, 0.5);
}

TEST(a_spot_lights_only_its_cone) {
    Canvas *canvas = stage_with_ground(state, MATERIAL_PLAIN);
    float inside = drawn_at(canvas, HIGH, v3(15, 0, 0));
    float outside = brightness_at(canvas, v3(15, 5, 0));
    Light spot = {.position = v3(15, 0, 6),
                  .range_m = 30,
                  .colour = v3(2, 2, 2),
                  .direction = v3(0, 0, -1),
                  .cone_rad = 0.5f};
    scene_add_light(&canvas->scene, &spot);
    assert_between(drawn_at(canvas, HIGH, v3(15, 0, 0)) - inside, 50, 255);
    assert_near(brightness_at(canvas, v3(15, 5, 0)), outside, 0.5);
}

TEST(a_headlight_makes_a_pool_on_dark_asphalt) {
    Canvas *canvas = stage_empty(state);
    stage_box(canvas, (MeshStyle){.material = MATERIAL_ROAD}, PAINTED(0x303038), v3(0, 0, -0.5f),
              v3(400, 400, 1));
    float unlit = drawn_at(canvas, HIGH, v3(16, 0, 0));
    scene_add_light(&canvas->scene,
                    &(Light){v3(8, 0, 2.5f), 48, v3(24, 20, 14), v3(1, 0, -0.22f), .cone_rad = 0.6f});
    assert_between(drawn_at(canvas, HIGH, v3(16, 0, 0)) - unlit, 100, 220);
}

TEST(each_of_three_hundred_lamps_lights_its_own_patch) {
    Canvas *canvas = stage_with_ground(state, MATERIAL_PLAIN);
    canvas->scene.camera = (Camera){v3(0, 0, 60), v3(0, 0, -1), v3(0, 1, 0), 1};
    float dark = drawn_at(canvas, HIGH, v3(0, 0, 0));
    vec3s places[300];
    for (int i = 0; i < COUNT_OF(places); i++) {
        int row = i / 25;
        places[i] = v3(i % 25 * 4 - 48, row * 4 - 22, 1);
        scene_add_light(&canvas->scene,
                        &(Light){.position = places[i], .range_m = 2.5f, .colour = v3(5, 5, 5)});
    }
    canvas_draw(canvas, HIGH);
    for (int i = 0; i < COUNT_OF(places); i++) {
        assert_between(brightness_at(canvas, v3(places[i].x, places[i].y, 0)) - dark, 25, 255);
    }
}

TEST(a_halo_shows_from_far_away_but_not_through_a_wall) {
    Canvas *canvas = stage_empty(state);
    vec3s lamp = v3(900, 0, 30);
    float sky = drawn_at(canvas, HIGH, lamp);
    scene_add_light(&canvas->scene,
                    &(Light){.position = lamp, .range_m = 20, .colour = v3(3, 3, 3), .halo_m = 2});
    assert_between(drawn_at(canvas, HIGH, lamp) - sky, 10, 255);
    stage_box(canvas, plain, PAINTED(0), v3(50, 0, 4), v3(1, 20, 20));
    assert_between(drawn_at(canvas, HIGH, lamp), 0, 30);
}

TEST(a_lamp_streaks_a_wet_road_far_beyond_its_range) {
    Canvas *canvas = stage_with_ground(state, MATERIAL_ROAD);
    Light lamp = {.position = v3(50, 0, 6), .range_m = 10, .colour = v3(6, 0, 0), .halo_m = 2};
    scene_add_light(&canvas->scene, &lamp);
    Viewport below = canvas_spot(canvas, v3(20, 0, 0));
    Viewport beside = canvas_spot(canvas, v3(20, 4, 0));
    canvas_draw(canvas, HIGH);
    assert_near(canvas_colour(canvas, below).r, canvas_colour(canvas, beside).r, 10);

    canvas->scene.atmosphere.wetness = 1;
    canvas_draw(canvas, HIGH);
    assert_between(canvas_colour(canvas, below).r - canvas_colour(canvas, beside).r, 40, 255);
    canvas_draw(canvas, high_without(EFFECT_REFLECTIONS));
    assert_near(canvas_colour(canvas, below).r, canvas_colour(canvas, beside).r, 10);

    stage_box(canvas, plain, PAINTED(0), v3(35, 0, 5), v3(1, 10, 10));
    canvas_draw(canvas, HIGH);
    assert_near(canvas_colour(canvas, below).r, canvas_colour(canvas, beside).r, 10);
}

// What bloom adds just beside a white box.
static float bloom_beside(void **state, uint8_t glow) {
    Canvas *canvas = stage_empty(state);
    canvas->scene.atmosphere.to_sun = v3(-1, 0, 0.3f);
    stage_box(canvas, plain, (Vertex){.colour = colour_from_hex(0xffffff), .glow = glow}, v3(20, 0, 6),
              v3(2, 2, 2));
    vec3s beside = v3(20, 2, 6);
    return drawn_at(canvas, HIGH, beside) - drawn_at(canvas, high_without(EFFECT_BLOOM), beside);
}

TEST(lamps_bloom_and_white_paint_does_not) {
    assert_between(bloom_beside(state, 255), 25, 255);
    assert_between(bloom_beside(state, 0), 0, 1);
}

TEST(white_paint_in_many_headlights_does_not_bloom) {
    Canvas *canvas = stage_empty(state);
    canvas->scene.atmosphere.sun_colour = v3(0, 0, 0);
    stage_box(canvas, plain, PAINTED(0xffffff), v3(20, 0, 6), v3(2, 2, 2));
    for (int i = 0; i < 6; i++) {
        scene_add_light(&canvas->scene,
                        &(Light){.position = v3(14, 0, 6), .range_m = 60, .colour = v3(7, 7, 7)});
    }
    vec3s beside = v3(20, 2, 6);
    assert_between(drawn_at(canvas, HIGH, beside) - drawn_at(canvas, high_without(EFFECT_BLOOM), beside), 0,
                   12);
}

TEST(a_decal_darkens_the_ground_and_fades_with_its_tint) {
    Canvas *canvas = stage_with_ground(state, MATERIAL_PLAIN);
    float bare = drawn_at(canvas, HIGH, v3(12, 3, 0));
    MeshId stain = stage_box(canvas, (MeshStyle){.material = MATERIAL_DECAL}, PAINTED(0), v3(12, 3, 0.03f),
                             v3(4, 4, 0.01f));
    Instance faded = stage_instance(v3(12, -3, 0.03f), v3(4, 4, 0.01f));
    faded.tint.a = 128;
    scene_add(&canvas->scene, stain, &faded);
    assert_between(drawn_at(canvas, HIGH, v3(12, 3, 0)) / bare, 0, 0.2);
    assert_between(brightness_at(canvas, v3(12, -3, 0)) / bare, 0.55, 0.85);
}

TEST(a_bright_lantern_keeps_its_hue) {
    Canvas *canvas = stage_empty(state);
    stage_box(canvas, plain, (Vertex){.colour = colour_from_hex(0xff2010), .glow = 80}, v3(20, 0, 6),
              v3(2, 2, 2));
    canvas_draw(canvas, HIGH);
    vec3s shown = canvas_colour(canvas, canvas_spot(canvas, v3(20, 0, 6)));
    assert_between(shown.r, 235, 255);
    assert_between(shown.g, 0, 170);
}

TEST(fog_turns_far_things_the_colour_of_the_sky) {
    Canvas *canvas = stage_empty(state);
    vec3s far = v3(4500, 0, 20);
    float sky = drawn_at(canvas, HIGH, far);
    stage_box(canvas, plain, PAINTED(0), far, v3(10, 600, 600));
    assert_near(drawn_at(canvas, HIGH, far), sky, 3);
    assert_between(drawn_at(canvas, high_without(EFFECT_FOG), far), 0, 5);
}

TEST(paint_mirrors_the_sky_most_at_a_glance_and_matt_does_not) {
    Canvas *canvas = stage_empty(state);
    Vertex black = {.colour = colour_from_hex(0), .gloss = 255};
    stage_box(canvas, (MeshStyle){.material = MATERIAL_PAINT}, black, v3(15, 3, 1), v3(30, 4, 1));
    stage_box(canvas, plain, PAINTED(0), v3(15, -3, 1), v3(30, 4, 1));
    vec3s glancing = v3(20, 3, 1.5f);
    float dull = drawn_at(canvas, high_without(EFFECT_REFLECTIONS), glancing);
    float matt = brightness_at(canvas, v3(20, -3, 1.5f));
    assert_between(drawn_at(canvas, HIGH, glancing) - dull, 25, 255);
    assert_between(brightness_at(canvas, glancing) - brightness_at(canvas, v3(6, 3, 1.5f)), 10, 255);
    assert_near(brightness_at(canvas, v3(20, -3, 1.5f)), matt, 0.5);
}

TEST(glass_shows_what_is_behind_it_with_the_nearest_pane_on_top) {
    Canvas *canvas = stage_empty(state);
    MeshStyle glass = {.material = MATERIAL_GLASS};
    stage_box(canvas, glass, (Vertex){.colour = {255, 0, 0, 150}, .glow = 16}, v3(10, 0, 4), v3(0.1f, 2, 2));
    stage_box(canvas, glass, (Vertex){.colour = {0, 255, 0, 150}, .glow = 16}, v3(12, 0, 4), v3(0.1f, 2, 2));
    stage_box(canvas, plain, (Vertex){.colour = {0, 0, 255, 255}, .glow = 16}, v3(14, 0, 4), v3(0.1f, 2, 2));
    canvas_draw(canvas, HIGH);
    vec3s seen = canvas_colour(canvas, canvas_spot(canvas, v3(10, 0, 4)));
    assert_between(seen.r - seen.g, 20, 255);
    assert_between(seen.g - seen.b, 5, 255);
    assert_between(seen.b, 50, 255);
}

TEST(the_moon_stands_where_its_light_comes_from) {
    Canvas *canvas = stage_empty(state);
    canvas->scene.atmosphere.to_sun = v3(0.9f, 0.3f, 0.3f);
    assert_between(drawn_at(canvas, HIGH, v3(900, 300, 304)), 170, 250);
    assert_between(brightness_at(canvas, v3(900, -300, 304)), 15, 100);
}

TEST(a_shallow_edge_has_no_stairs) {
    Canvas *canvas = stage_empty(state);
    canvas->scene.camera.up = v3(0, 0.1f, 1);
    stage_box(canvas, plain, (Vertex){.colour = colour_from_hex(0xffffff), .glow = 16}, v3(20, 0, -6),
              v3(0.01f, 99, 20));
    canvas_draw(canvas, HIGH);
    // The edge climbs a tenth of a pixel in each column, so a column's sum should change as evenly.
    float contrast = canvas_brightness(canvas, (Viewport){160, 100, 1, 1}) -
                     canvas_brightness(canvas, (Viewport){160, 85, 1, 1});
    for (int x = 140; x < 180; x++) {
        float change = canvas_brightness(canvas, (Viewport){x + 1, 84, 1, 12}) -
                       canvas_brightness(canvas, (Viewport){x, 84, 1, 12});
        assert_between(fabsf(change) * 12 / contrast, 0, 0.35);
    }
}

TEST(only_what_sways_moves_in_the_wind) {
    for (int sway = 0; sway <= 255; sway += 255) {
        Canvas *canvas = stage_empty(state);
        canvas->scene.atmosphere = (Atmosphere){.sky_light = v3(1, 1, 1)};
        Vertex leaf = {.colour = colour_from_hex(0x40a040), .sway = sway};
        stage_box(canvas, (MeshStyle){.material = MATERIAL_FOLIAGE}, leaf, v3(0, 0, -2), v3(2, 2, 2));
        canvas->scene.camera =
            (Camera){v3(0, 0, 4), v3(0, 0, -1), v3(1, 0, 0), 1}; // away from drifting clouds
        canvas_draw(canvas, HIGH);
        uint64_t before = canvas_hash(canvas);
        canvas->scene.time_s = 1.3f;
        canvas_draw(canvas, HIGH);
        assert_int_equal(canvas_hash(canvas) != before, sway > 0);
    }
}

TEST(normal_maps_roughen_terrain) {
    Canvas *canvas = stage_with_ground(state, MATERIAL_TERRAIN);
    canvas_draw(canvas, HIGH);
    uint64_t rough = canvas_hash(canvas);
    canvas_draw(canvas, high_without(EFFECT_NORMAL_MAPS));
    assert_int_not_equal(canvas_hash(canvas), rough);
}

TEST(a_road_centimetres_above_the_ground_shows_from_a_kilometre_up) {
    Canvas *canvas = stage_with_ground(state, MATERIAL_TERRAIN);
    Vertex red = {.colour = colour_from_hex(0xff0000), .glow = 16};
    stage_box(canvas, (MeshStyle){.material = MATERIAL_ROAD}, red, v3(0, 0, 0.02f), v3(900, 900, 0.02f));
    canvas->scene.camera = (Camera){v3(-300, 0, 1000), v3(0.3f, 0, -1), v3(1, 0, 0), 0.4f};
    canvas_draw(canvas, high_without(EFFECT_FOG));
    for (int y = 0; y < canvas->height; y++) {
        assert_between(canvas_pixel(canvas, 160, y).g, 0, 55);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shadow_is_darker_than_lit_ground),
        cmocka_unit_test(shadows_fall_in_every_cascade_even_from_out_of_view),
        cmocka_unit_test(open_ground_does_not_shadow_itself),
        cmocka_unit_test(a_mesh_may_cast_no_shadow),
        cmocka_unit_test(a_lamp_lights_the_ground_within_its_range_in_its_own_colour),
        cmocka_unit_test(a_spot_lights_only_its_cone),
        cmocka_unit_test(a_headlight_makes_a_pool_on_dark_asphalt),
        cmocka_unit_test(each_of_three_hundred_lamps_lights_its_own_patch),
        cmocka_unit_test(a_halo_shows_from_far_away_but_not_through_a_wall),
        cmocka_unit_test(a_lamp_streaks_a_wet_road_far_beyond_its_range),
        cmocka_unit_test(lamps_bloom_and_white_paint_does_not),
        cmocka_unit_test(white_paint_in_many_headlights_does_not_bloom),
        cmocka_unit_test(a_decal_darkens_the_ground_and_fades_with_its_tint),
        cmocka_unit_test(a_bright_lantern_keeps_its_hue),
        cmocka_unit_test(fog_turns_far_things_the_colour_of_the_sky),
        cmocka_unit_test(paint_mirrors_the_sky_most_at_a_glance_and_matt_does_not),
        cmocka_unit_test(glass_shows_what_is_behind_it_with_the_nearest_pane_on_top),
        cmocka_unit_test(the_moon_stands_where_its_light_comes_from),
        cmocka_unit_test(a_shallow_edge_has_no_stairs),
        cmocka_unit_test(only_what_sways_moves_in_the_wind),
        cmocka_unit_test(normal_maps_roughen_terrain),
        cmocka_unit_test(a_road_centimetres_above_the_ground_shows_from_a_kilometre_up),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
