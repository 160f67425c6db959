#include "support/check.h"
#include "support/render/stage.h"

#include <stdlib.h>

static const Viewport middle = {130, 60, 60, 60};

// The mean step in brightness between neighbouring pixels.
static float grain_of(const Canvas *canvas, Viewport area) {
    int sum = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            sum += abs(canvas_pixel(canvas, x, y).g - canvas_pixel(canvas, x, y + 2).g);
        }
    }
    return (float)sum / (area.width * area.height);
}

static Canvas *with_a_wall(void **state, Texture texture, float distance_m) {
    Canvas *canvas = stage_empty(state);
    stage_daylight(canvas);
    stage_box(canvas, (MeshStyle){.material = MATERIAL_TEXTURED},
              (Vertex){.colour = colour_from_hex(0x707070), .texture = texture}, v3(distance_m, 0, 4),
              v3(0.1f, distance_m, distance_m));
    canvas_draw(canvas, high_without(EFFECT_FOG));
    return canvas;
}

TEST(a_texture_adds_detail_that_fades_to_the_plain_colour_far_away) {
    Canvas *canvas = with_a_wall(state, TEXTURE_NONE, 4);
    float plain = canvas_brightness(canvas, middle);
    assert_between(grain_of(canvas, middle), 0, 0.8);
    for (Texture texture = TEXTURE_BRICK; texture <= TEXTURE_PLANKS; texture++) {
        assert_between(grain_of(with_a_wall(state, texture, 4), middle), 1.2, 40);
        assert_between(grain_of(with_a_wall(state, texture, 600), middle), 0, 1);
        assert_near(canvas_brightness(canvas, middle), plain, 14);
    }
}

TEST(a_glow_map_shows_in_the_dark) {
    for (int textured = 0; textured <= 1; textured++) {
        Canvas *canvas = stage_empty(state);
        canvas->scene.atmosphere = (Atmosphere){0};
        Vertex lit = {.colour = colour_from_hex(0xffffff),
                      .glow = 10,
                      .texture = textured ? TEXTURE_PANE : TEXTURE_NONE};
        stage_box(canvas, (MeshStyle){.material = MATERIAL_TEXTURED}, lit, v3(3, 0, 4), v3(0.1f, 4, 4));
        canvas_draw(canvas, HIGH);
        assert_int_equal(grain_of(canvas, middle) > 3, textured);
    }
}

TEST(terrain_changes_texture_with_its_share_of_sand_and_snow) {
    const vec2s shares[] = {v2(0, 0), v2(1, 0), v2(0, 1)};
    float grains[COUNT_OF(shares)];
    for (int i = 0; i < COUNT_OF(shares); i++) {
        Canvas *canvas = stage_empty(state);
        stage_daylight(canvas);
        canvas->scene.camera = (Camera){v3(0, 0, 4), v3(0, 0, -1), v3(1, 0, 0), 1};
        stage_box(canvas, (MeshStyle){.material = MATERIAL_TERRAIN},
                  (Vertex){.colour = colour_from_hex(0x707070), .uv = shares[i]}, v3(0, 0, 0),
                  v3(50, 50, 0.1f));
        canvas_draw(canvas, HIGH);
        grains[i] = grain_of(canvas, middle);
    }
    assert_between(grains[0] / grains[2], 1.5, 20);
    assert_between(grains[1] / grains[2], 1.2, 20);
}

// A level card that faces up, 8 m wide, with its root towards the camera.
static void add_fern(Canvas *canvas, vec3s centre) {
    Vertex vertices[4];
    for (int i = 0; i < COUNT_OF(vertices); i++) {
        vec2s uv = v2(i & 1, i >> 1);
        vertices[i] = (Vertex){.position = v3(uv.y - 0.5f, 0.5f - uv.x, 0),
                               .normal = v3(0, 0, 1),
                               .uv = uv,
                               .colour = colour_from_hex(0),
                               .texture = TEXTURE_FERN};
    }
    Mesh card = {vertices, (uint32_t[]){0, 1, 3, 0, 3, 2}, 4, 6};
    Instance instance = stage_instance(centre, v3(8, 8, 8));
    scene_add(&canvas->scene,
              renderer_add_mesh(canvas->renderer, &card, (MeshStyle){.material = MATERIAL_CUTOUT}),
              &instance);
}

TEST(a_cutout_shows_from_both_sides_in_its_own_shape) {
    for (int side = -1; side <= 1; side += 2) {
        Canvas *canvas = stage_empty(state);
        canvas->scene.atmosphere =
            (Atmosphere){.zenith = v3(0.5f, 0.5f, 0.5f), .horizon = v3(0.5f, 0.5f, 0.5f)};
        canvas->scene.camera = (Camera){v3(0, 0, 9 * side), v3(0, 0, -side), v3(1, 0, 0), 1};
        add_fern(canvas, v3(0, 0, 0));
        assert_between(drawn_at(canvas, HIGH, v3(-0.5f, 0, 0)), 0, 70);
        assert_between(brightness_at(canvas, v3(3.4f, 3.4f, 0)), 130, 255);
    }
}

TEST(a_cutout_casts_the_shadow_of_its_shape) {
    Canvas *canvas = stage_with_ground(state, MATERIAL_PLAIN);
    canvas->scene.atmosphere.to_sun = v3(0, 0, 1);
    canvas->scene.camera = (Camera){v3(0, 0, 9), v3(0, 0, -1), v3(1, 0, 0), 1};
    float lit = drawn_at(canvas, HIGH, v3(3.4f, 3.4f, 0));
    add_fern(canvas, v3(0, 0, 20));
    assert_near(drawn_at(canvas, HIGH, v3(3.4f, 3.4f, 0)), lit, 1);
    assert_between(brightness_at(canvas, v3(-0.5f, 0, 0)) / lit, 0.2, 0.7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_texture_adds_detail_that_fades_to_the_plain_colour_far_away),
        cmocka_unit_test(a_glow_map_shows_in_the_dark),
        cmocka_unit_test(terrain_changes_texture_with_its_share_of_sand_and_snow),
        cmocka_unit_test(a_cutout_shows_from_both_sides_in_its_own_shape),
        cmocka_unit_test(a_cutout_casts_the_shadow_of_its_shape),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
