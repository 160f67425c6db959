#include "support/check.h"
#include "support/render/stage.h"

static const vec3s post_place = {{10, 0, 6}};

// A glowing post against the night sky. Returns how much of its light is smeared away.
static float dimming(void **state, Mover mover, Drift drift, float speed_factor, bool frozen) {
    Canvas *canvas = stage_empty(state);
    Scene *scene = &canvas->scene;
    scene_begin_mover(scene, mover);
    stage_box(canvas, (MeshStyle){0}, (Vertex){.colour = colour_from_hex(0xffffff), .glow = 24}, post_place,
              v3(0.1f, 0.25f, 3));
    scene_end_mover(scene);
    scene->drift = drift;
    scene->speed_factor = speed_factor;
    scene->frozen = frozen;
    float sharp = drawn_at(canvas, high_without(EFFECT_MOTION_BLUR), post_place);
    return sharp - drawn_at(canvas, HIGH, post_place);
}

static const Drift sideways = {.velocity = {{0, 100, 0}}};

TEST(what_the_camera_passes_is_blurred_and_more_so_at_speed) {
    float fast = dimming(state, (Mover){0}, sideways, 1, false);
    assert_between(fast, 20, 255);
    assert_between(dimming(state, (Mover){0}, sideways, 0, false), -1, fast / 2);
}

TEST(a_turning_camera_blurs) {
    assert_between(dimming(state, (Mover){0}, (Drift){.spin = v3(0, 0, 10)}, 1, false), 20, 255);
}

TEST(a_car_is_blurred_by_its_speed_past_the_camera) {
    Mover car = {.velocity = sideways.velocity};
    assert_between(dimming(state, car, (Drift){0}, 1, false), 20, 255);
    assert_near(dimming(state, car, sideways, 1, false), 0, 1);
}

TEST(the_subject_and_a_paused_game_stay_sharp) {
    assert_near(dimming(state, (Mover){.subject = true}, sideways, 1, false), 0, 1);
    assert_near(dimming(state, (Mover){0}, sideways, 1, true), 0, 1);
}

TEST(the_subject_does_not_bleed_into_blurred_ground) {
    Canvas *canvas = stage_with_ground(state, MATERIAL_PLAIN);
    scene_begin_mover(&canvas->scene, (Mover){.subject = true});
    stage_box(canvas, (MeshStyle){.no_shadow = true},
              (Vertex){.colour = colour_from_hex(0xff0000), .glow = 16}, v3(9, 0, 0), v3(2, 2, 0.01f));
    scene_end_mover(&canvas->scene);
    canvas->scene.drift = sideways;
    canvas->scene.speed_factor = 1;
    vec3s beside = v3(9, 1.2f, 0);
    float sharp = drawn_at(canvas, high_without(EFFECT_MOTION_BLUR), beside);
    assert_near(drawn_at(canvas, HIGH, beside), sharp, 2);
}

TEST(drift_is_the_same_at_any_frame_rate_and_nothing_across_a_cut) {
    Camera before = {v3(0, 0, 0), v3(1, 0, 0), v3(0, 0, 1), 1};
    for (int hz = 30; hz <= 240; hz *= 2) {
        float dt_s = 1.0f / hz;
        Camera after = {v3(40 * dt_s, 0, 0), v3(cosf(dt_s), sinf(dt_s), 0), v3(0, 0, 1), 1};
        Drift drift = drift_between(before, after, dt_s);
        assert_near(drift.velocity.x, 40, 0.01);
        assert_near(drift.spin.z, 1, 0.01);
        after.position.y = 50;
        assert_near(glms_vec3_norm(drift_between(before, after, dt_s).velocity), 0, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_the_camera_passes_is_blurred_and_more_so_at_speed),
        cmocka_unit_test(a_turning_camera_blurs),
        cmocka_unit_test(a_car_is_blurred_by_its_speed_past_the_camera),
        cmocka_unit_test(the_subject_and_a_paused_game_stay_sharp),
        cmocka_unit_test(the_subject_does_not_bleed_into_blurred_ground),
        cmocka_unit_test(drift_is_the_same_at_any_frame_rate_and_nothing_across_a_cut),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
