#include "support/check.h"
#include "support/render/stage.h"

static float darkening_at(Canvas *canvas, vec3s point) {
    float open = drawn_at(canvas, high_without(EFFECT_SSAO), point);
    return open - drawn_at(canvas, HIGH, point);
}

static Canvas *with_a_wall(void **state, vec3s centre) {
    Canvas *canvas = stage_with_ground(state, MATERIAL_PLAIN);
    canvas->scene.atmosphere = (Atmosphere){.sky_light = v3(1, 1, 1), .ground_light = v3(1, 1, 1)};
    stage_box(canvas, (MeshStyle){0}, PAINTED(0x808080), centre, v3(0.2f, 8, 4));
    return canvas;
}

TEST(a_corner_darkens_and_more_so_at_speed_but_open_ground_does_not) {
    Canvas *canvas = with_a_wall(state, v3(12, 0, 2));
    float standing = darkening_at(canvas, v3(11.8f, 0, 0));
    assert_between(standing, 10, 90);
    assert_near(darkening_at(canvas, v3(9, 0, 0)), 0, 0.5);
    canvas->scene.speed_factor = 1;
    assert_between(darkening_at(canvas, v3(11.8f, 0, 0)) - standing, 2, 30);
}

TEST(a_thing_leaves_no_halo_on_ground_far_behind_it) {
    Canvas *canvas = with_a_wall(state, v3(8, 4, 2));
    assert_near(darkening_at(canvas, v3(25, -0.7f, 0)), 0, 1);
}

TEST(it_fades_out_far_away) {
    assert_near(darkening_at(with_a_wall(state, v3(250, 0, 2)), v3(249, 0, 0)), 0, 0.5);
}

TEST(each_debug_layer_is_a_picture_of_its_own) {
    Canvas *canvas = with_a_wall(state, v3(12, 0, 2));
    canvas->scene.drift.velocity = v3(30, 0, 0);
    uint64_t hashes[INSPECT_COUNT];
    for (Inspection layer = 0; layer < INSPECT_COUNT; layer++) {
        canvas->scene.inspection = layer;
        canvas_draw(canvas, HIGH);
        hashes[layer] = canvas_hash(canvas);
        for (Inspection earlier = 0; earlier < layer; earlier++) {
            assert_int_not_equal(hashes[layer], hashes[earlier]);
        }
    }
    canvas->scene.inspection = INSPECT_NORMALS;
    canvas_draw(canvas, HIGH);
    assert_near(
        glms_vec3_distance(canvas_colour(canvas, canvas_spot(canvas, v3(9, 0, 0))), v3(128, 128, 255)), 0, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_corner_darkens_and_more_so_at_speed_but_open_ground_does_not),
        cmocka_unit_test(a_thing_leaves_no_halo_on_ground_far_behind_it),
        cmocka_unit_test(it_fades_out_far_away),
        cmocka_unit_test(each_debug_layer_is_a_picture_of_its_own),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
