// The sky by day, and what mirrors it.
#include "support/check.h"
#include "support/render/stage.h"

static Canvas *by_day(void **state) {
    Canvas *canvas = stage_empty(state);
    stage_daylight(canvas);
    return canvas;
}

static float redness_at(const Canvas *canvas, vec3s point) {
    vec3s colour = canvas_colour(canvas, canvas_spot(canvas, point));
    return colour.r - colour.g;
}

TEST(the_sun_blinds_until_the_sky_is_overcast) {
    Canvas *canvas = by_day(state);
    canvas->scene.atmosphere.to_sun = v3(0.9f, 0.3f, 0.3f);
    assert_between(drawn_at(canvas, HIGH, v3(900, 300, 304)), 245, 255);
    canvas->scene.atmosphere.cloud_cover = 1;
    canvas->scene.atmosphere.cloud_colour = v3(0.2f, 0.2f, 0.2f);
    assert_between(drawn_at(canvas, HIGH, v3(900, 300, 304)), 60, 170);
}

TEST(clouds_whiten_a_blue_sky) {
    Canvas *canvas = by_day(state);
    Viewport sky = {0, 0, canvas->width, 80};
    canvas_draw(canvas, HIGH);
    float clear = canvas_colour(canvas, sky).r;
    canvas->scene.atmosphere.cloud_cover = 0.4f;
    canvas_draw(canvas, HIGH);
    assert_between(canvas_colour(canvas, sky).r - clear, 8, 90);
}

TEST(the_sun_flares_across_the_picture_unless_it_is_hidden) {
    Canvas *canvas = by_day(state);
    canvas->scene.atmosphere.to_sun = v3(1, 0.5f, 0.3f);
    stage_box(canvas, (MeshStyle){0}, PAINTED(0), v3(0, 0, -0.5f), v3(400, 400, 1));
    vec3s ghost = v3(10, -4, 1.6f);
    float plain = drawn_at(canvas, high_without(EFFECT_BLOOM), ghost);
    assert_between(drawn_at(canvas, HIGH, ghost) - plain, 3, 40);
    stage_box(canvas, (MeshStyle){.no_shadow = true}, PAINTED(0), v3(20, 10, 10), v3(1, 12, 12));
    assert_near(drawn_at(canvas, HIGH, ghost), plain, 1);
}

TEST(dust_is_darker_in_shadow) {
    Canvas *canvas = by_day(state);
    vec3s place = v3(10, 0, 4);
    scene_add_particle(&canvas->scene, &(Particle){PARTICLE_SHAPE_GLINT, place, 1,
                                                   .albedo = v3(0.3f, 0.3f, 0.3f), .opacity = 1});
    float sunlit = drawn_at(canvas, HIGH, place);
    stage_box(canvas, (MeshStyle){0}, PAINTED(0), v3(-6, 0, 16), v3(8, 8, 8));
    assert_between(sunlit - drawn_at(canvas, HIGH, place), 15, 120);
}

static float bloom_by_day(void **state, uint8_t glow, float speed_factor) {
    Canvas *canvas = by_day(state);
    canvas->scene.speed_factor = speed_factor;
    stage_box(canvas, (MeshStyle){0}, PAINTED(0), v3(30, 0, 6), v3(1, 30, 30));
    stage_box(canvas, (MeshStyle){0}, (Vertex){.colour = colour_from_hex(0xffffff), .glow = glow},
              v3(20, 0, 6), v3(2, 2, 2));
    float plain = drawn_at(canvas, high_without(EFFECT_BLOOM), v3(20, 2, 6));
    return drawn_at(canvas, HIGH, v3(20, 2, 6)) - plain;
}

TEST(by_day_too_lamps_bloom_and_more_at_speed_and_white_paint_does_not) {
    float standing = bloom_by_day(state, 255, 0);
    assert_between(standing, 25, 255);
    assert_between(bloom_by_day(state, 255, 1) - standing, 5, 60);
    assert_between(bloom_by_day(state, 0, 1), 0, 1);
}

TEST(windows_and_water_mirror_the_sky_and_walls_do_not) {
    Canvas *canvas = by_day(state);
    MeshStyle built = {.material = MATERIAL_TEXTURED};
    Colour black = colour_from_hex(0);
    stage_box(canvas, built, (Vertex){.colour = black, .gloss = 245, .texture = TEXTURE_PANE}, v3(20, 4, 10),
              v3(1, 4, 4));
    stage_box(canvas, built, (Vertex){.colour = black, .texture = TEXTURE_BRICK}, v3(20, -4, 10),
              v3(1, 4, 4));
    stage_box(canvas, (MeshStyle){.material = MATERIAL_WATER}, PAINTED(0), v3(20, 0, 0), v3(20, 20, 0.1f));
    float window = drawn_at(canvas, high_without(EFFECT_REFLECTIONS), v3(20, 4, 10));
    float wall = brightness_at(canvas, v3(20, -4, 10));
    float water = brightness_at(canvas, v3(14, 0, 0));
    assert_between(drawn_at(canvas, HIGH, v3(20, 4, 10)) - window, 30, 255);
    assert_between(brightness_at(canvas, v3(14, 0, 0)) - water, 30, 255);
    assert_near(brightness_at(canvas, v3(20, -4, 10)), wall, 2);
}

static const vec3s panel_place = {{10, 0, 4}};

// A black panel that faces the camera, and perhaps a red lamp behind the camera.
static Canvas *with_a_panel(void **state, bool subject, bool lamp) {
    Canvas *canvas = stage_empty(state);
    scene_begin_mover(&canvas->scene, (Mover){.centre = panel_place, .subject = subject});
    stage_box(canvas, (MeshStyle){.material = MATERIAL_PAINT}, PAINTED(0), panel_place, v3(0.1f, 2, 2));
    scene_end_mover(&canvas->scene);
    if (lamp) {
        stage_box(canvas, (MeshStyle){0}, (Vertex){.colour = colour_from_hex(0xff0000), .glow = 32},
                  v3(-3, 0, 4), v3(1, 8, 8));
    }
    return canvas;
}

TEST(only_the_subject_mirrors_what_is_round_it_and_from_the_first_frame) {
    for (int subject = 0; subject <= 1; subject++) {
        Canvas *canvas = with_a_panel(state, subject, true);
        canvas_draw(canvas, HIGH);
        assert_int_equal(redness_at(canvas, panel_place) > 60, subject);
    }
    Canvas *canvas = with_a_panel(state, true, true);
    float standing = drawn_at(canvas, HIGH, panel_place);
    canvas->scene.speed_factor = 1;
    assert_between(drawn_at(canvas, HIGH, panel_place) - standing, 3, 30);
    canvas_draw(canvas, high_without(EFFECT_REFLECTIONS));
    assert_between(redness_at(canvas, panel_place), -10, 10);
}

TEST(the_probe_is_drawn_a_face_a_frame) {
    Canvas *canvas = with_a_panel(state, true, false);
    canvas->scene.time_s = -5;
    canvas_draw(canvas, HIGH);
    canvas_draw(with_a_panel(state, true, false), HIGH);
    int afresh = renderer_stats(canvas->renderer).draw_calls;
    with_a_panel(state, true, true);
    for (int frame = 0; frame < 6; frame++) {
        canvas_draw(canvas, HIGH);
        assert_between(renderer_stats(canvas->renderer).draw_calls, 0, afresh - 20);
    }
    assert_between(redness_at(canvas, panel_place), 60, 255);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sun_blinds_until_the_sky_is_overcast),
        cmocka_unit_test(clouds_whiten_a_blue_sky),
        cmocka_unit_test(the_sun_flares_across_the_picture_unless_it_is_hidden),
        cmocka_unit_test(dust_is_darker_in_shadow),
        cmocka_unit_test(by_day_too_lamps_bloom_and_more_at_speed_and_white_paint_does_not),
        cmocka_unit_test(windows_and_water_mirror_the_sky_and_walls_do_not),
        cmocka_unit_test(only_the_subject_mirrors_what_is_round_it_and_from_the_first_frame),
        cmocka_unit_test(the_probe_is_drawn_a_face_a_frame),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
