// The renderer as a whole: batching, culling, viewports and repeatability.
#include "support/check.h"
#include "support/render/stage.h"

#include "core/random.h"
#include "render/scene_lists.h"

#include <string.h>

static const MeshStyle plain = {.material = MATERIAL_PLAIN};

static vec3s random_place(Random *random, float reach_m, float height_m) {
    vec3s place;
    place.x = random_range(random, -reach_m, reach_m);
    place.y = random_range(random, -reach_m, reach_m);
    place.z = random_range(random, 0, height_m);
    return place;
}

// Tumbled, stretched copies of a mesh all round the camera, and lamps among them.
static void scatter(Canvas *canvas, MeshId mesh, uint32_t seed) {
    Random random = random_stream(seed, "scatter");
    for (int i = 0; i < 150; i++) {
        vec3s centre = random_place(&random, 60, 15);
        Instance instance = stage_instance(centre, glms_vec3_adds(random_place(&random, 1, 6), 2.5f));
        instance.pose.orientation = orientation_facing(random_place(&random, 1, 1), v3(0, 0, 1));
        scene_add(&canvas->scene, mesh, &instance);
    }
    for (int i = 0; i < 20; i++) {
        Light lamp = {
            .position = random_place(&random, 60, 8), .range_m = 15, .colour = v3(3, 1, 2), .halo_m = 2};
        scene_add_light(&canvas->scene, &lamp);
    }
}

static Canvas *stage_with_every_material(void **state) {
    Canvas *canvas = stage_with_ground(state, MATERIAL_ROAD);
    canvas->scene.atmosphere.wetness = 0.8f;
    canvas->scene.atmosphere.stars = 1;
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        Vertex look = {.colour = {200, 120, 60, 200}, .gloss = 150};
        stage_box(canvas, (MeshStyle){.material = material}, look, v3(12, 2.0f * material - 6, 1),
                  v3(1, 1, 2));
    }
    scene_add_light(&canvas->scene,
                    &(Light){.position = v3(9, 0, 5), .range_m = 20, .colour = v3(3, 1, 2), .halo_m = 2});
    return canvas;
}

TEST(a_scene_gives_the_same_picture_whatever_was_drawn_before) {
    Canvas *canvas = stage_with_every_material(state);
    uint64_t hashes[PRESET_COUNT];
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        canvas_draw(canvas, (Quality){.preset = preset});
        hashes[preset] = canvas_hash(canvas);
    }
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        canvas_draw(canvas, (Quality){.preset = preset});
        assert_int_equal(canvas_hash(canvas), hashes[preset]);
    }
}

TEST(with_every_effect_off_the_scene_still_shows) {
    Canvas *canvas = stage_with_every_material(state);
    canvas_draw(canvas, (Quality){.preset = PRESET_HIGH, .without = ~0U});
    vec3s box = canvas_colour(canvas, canvas_spot(canvas, v3(11.5f, -6, 1)));
    assert_between(box.r - box.b, 10, 255);
}

TEST(culling_changes_no_pixel) {
    Canvas *canvas = *state;
    // Two far vertices, joined by a triangle with no area, give the second cube bounds that are never culled.
    Mesh cube = stage_cube(&canvas->arena, PAINTED(0xc08040));
    Vertex padded[26] = {[24].position = v3(-900, -900, -900), [25].position = v3(900, 900, 900)};
    for (int i = 0; i < cube.vertex_count; i++) {
        padded[i] = cube.vertices[i];
    }
    uint32_t indices[36 + 3] = {[36] = COUNT_OF(padded) - 2, COUNT_OF(padded) - 1, COUNT_OF(padded) - 1};
    assert_int_equal(cube.index_count, 36);
    for (int i = 0; i < cube.index_count; i++) {
        indices[i] = cube.indices[i];
    }
    Mesh boundless = {padded, indices, COUNT_OF(padded), COUNT_OF(indices)};
    MeshId meshes[] = {renderer_add_mesh(canvas->renderer, &cube, plain),
                       renderer_add_mesh(canvas->renderer, &boundless, plain)};
    for (uint32_t seed = 0; seed < 4; seed++) {
        uint64_t hashes[2];
        int triangles[2];
        for (int i = 0; i < 2; i++) {
            scatter(stage_with_ground(state, MATERIAL_PLAIN), meshes[i], seed);
            canvas_draw(canvas, HIGH);
            hashes[i] = canvas_hash(canvas);
            triangles[i] = renderer_stats(canvas->renderer).triangles;
        }
        assert_int_equal(hashes[0], hashes[1]);
        assert_between(triangles[0], 1, triangles[1] / 2.0);
    }
}

TEST(instances_of_a_mesh_share_a_draw_call) {
    Canvas *canvas = stage_empty(state);
    MeshId mesh = stage_box(canvas, plain, PAINTED(0xffffff), v3(20, 0, 4), v3(1, 1, 1));
    canvas_draw(canvas, high_without(EFFECT_SHADOWS));
    RenderStats one = renderer_stats(canvas->renderer);
    for (int i = 0; i < 100; i++) {
        Instance instance = stage_instance(v3(21 + i, 0, 4), v3(1, 1, 1));
        scene_add(&canvas->scene, mesh, &instance);
    }
    canvas_draw(canvas, high_without(EFFECT_SHADOWS));
    assert_int_equal(renderer_stats(canvas->renderer).draw_calls, one.draw_calls);
    assert_int_equal(renderer_stats(canvas->renderer).triangles, one.triangles + 100 * 12);
}

TEST(a_removed_mesh_is_not_drawn_and_its_id_is_used_again) {
    Canvas *canvas = stage_empty(state);
    canvas_draw(canvas, HIGH);
    uint64_t empty = canvas_hash(canvas);
    MeshId mesh = stage_box(canvas, plain, PAINTED(0xffffff), v3(20, 0, 4), v3(5, 5, 5));
    renderer_remove_mesh(canvas->renderer, mesh);
    canvas_draw(canvas, HIGH);
    assert_int_equal(canvas_hash(canvas), empty);
    assert_int_equal(renderer_add_mesh(canvas->renderer, &(Mesh){0}, plain), mesh);
    canvas_draw(canvas, HIGH);
    assert_int_equal(canvas_hash(canvas), empty);
}

TEST(each_scene_fills_its_viewport_and_no_more) {
    Canvas *canvas = stage_empty(state);
    Atmosphere *air = &canvas->scene.atmosphere;
    canvas_begin(canvas);
    air->zenith = air->horizon = v3(1, 0, 0);
    renderer_draw_scene(canvas->renderer, &canvas->scene, HIGH, (Viewport){0, 0, 161, 91});
    air->zenith = air->horizon = v3(0, 1, 0);
    renderer_draw_scene(canvas->renderer, &canvas->scene, (Quality){.preset = PRESET_ULTRA},
                        (Viewport){161, 91, 159, 89});
    renderer_draw_scene(canvas->renderer, &canvas->scene, HIGH, (Viewport){319, 0, 1, 1});
    renderer_draw_scene(canvas->renderer, &canvas->scene, HIGH, (Viewport){0});
    canvas_capture(canvas);
    assert_between(canvas_pixel(canvas, 160, 90).r, 150, 255);
    assert_between(canvas_pixel(canvas, 161, 91).g, 150, 255);
    assert_between(canvas_pixel(canvas, 319, 0).g, 150, 255);
    assert_near(canvas_brightness(canvas, (Viewport){161, 1, 159, 90}), 0, 0);
    assert_near(canvas_brightness(canvas, (Viewport){0, 91, 161, 89}), 0, 0);
}

TEST(a_scene_past_its_limits_is_still_drawn) {
    Canvas *canvas = stage_with_ground(state, MATERIAL_PLAIN);
    MeshId mesh = stage_box(canvas, plain, PAINTED(0xffffff), v3(-900, 0, 4), v3(1, 1, 1));
    Instance behind = stage_instance(v3(-900, 0, 4), v3(1, 1, 1));
    for (int i = 0; i < SCENE_MAX_ITEMS + 9; i++) {
        scene_add(&canvas->scene, mesh, &behind);
        scene_add_light(&canvas->scene,
                        &(Light){.position = v3(5, 0, 4), .range_m = 90, .colour = v3(1, 1, 1)});
    }
    canvas_draw(canvas, HIGH);
    assert_between(canvas_brightness(canvas, canvas_spot(canvas, v3(12, 0, 0))), 150, 255);
}

TEST(passes_are_named_and_timed_only_on_request) {
    Canvas *canvas = stage_with_ground(state, MATERIAL_PLAIN);
    for (int timing = 1; timing >= 0; timing--) {
        renderer_time_passes(canvas->renderer, timing);
        canvas_draw(canvas, HIGH);
        RenderStats stats = renderer_stats(canvas->renderer);
        assert_string_equal(stats.pass_names[2], "geometry");
        assert_int_equal(stats.pass_ms[2] > 0, timing);
    }
}

static GlFunction no_functions(__attribute__((unused)) const char *name) {
    return NULL;
}

TEST(without_gl_3_3_there_is_an_error) {
    Error error;
    assert_null(renderer_create(no_functions, &error));
    assert_non_null(strstr(error.message, "OpenGL 3.3"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_gives_the_same_picture_whatever_was_drawn_before),
        cmocka_unit_test(with_every_effect_off_the_scene_still_shows),
        cmocka_unit_test(culling_changes_no_pixel),
        cmocka_unit_test(instances_of_a_mesh_share_a_draw_call),
        cmocka_unit_test(a_removed_mesh_is_not_drawn_and_its_id_is_used_again),
        cmocka_unit_test(each_scene_fills_its_viewport_and_no_more),
        cmocka_unit_test(a_scene_past_its_limits_is_still_drawn),
        cmocka_unit_test(passes_are_named_and_timed_only_on_request),
        cmocka_unit_test(without_gl_3_3_there_is_an_error),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
