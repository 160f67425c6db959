#include "core/random.h"
#include "support/hovering.h"
#include "view/camera/camera.h"

static void assert_sees_its_car(World *world, Camera camera) {
    vec3s car = rig_body(world)->position;
    assert_between(hovering_clearance_m(world->level->city, v3_xy(camera.position)), 0.25, INFINITY);
    for (int i = 1; i < 4; i++) {
        vec2s between = v3_xy(glms_vec3_lerp(camera.position, car, i / 4.0f));
        assert_between(hovering_clearance_m(world->level->city, between), 0, INFINITY);
    }
    vec3s to_car = glms_vec3_normalize(glms_vec3_sub(car, camera.position));
    assert_between(glms_vec3_dot(to_car, camera.forward), cosf(0.65f * camera.vertical_fov_rad), 1);
}

TEST(the_chase_camera_stays_out_of_buildings_and_moves_smoothly) {
    World *world = hovering_world(1, CAR_MODEL_CAB);
    Random random = random_stream(1, "keys");
    CameraRig rig = {0};
    Command command = {0};
    float before_m = 0, nearest_m = INFINITY, worst_step_m = 0;
    for (int tick = 0; tick < 120 * TICK_HZ; tick++) {
        if (tick % 50 == 0) {
            int keys = random_below(&random, 6);
            command = rig_command(keys % 3 - 1, keys < 3, keys >= 3);
        }
        rig_hold(world, command, TICK_S);
        Camera camera = camera_follow(&rig, world, &world->state, TICK_S);
        assert_sees_its_car(world, camera);
        float back_m = glms_vec2_distance(v3_xy(camera.position), v3_xy(rig_body(world)->position));
        worst_step_m = tick > 0 ? fmaxf(worst_step_m, fabsf(back_m - before_m)) : 0;
        nearest_m = fminf(nearest_m, back_m);
        before_m = back_m;
    }
    assert_between(nearest_m, 0.4, 2.5);
    assert_between(worst_step_m, 0, 0.5);
    rig_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_chase_camera_stays_out_of_buildings_and_moves_smoothly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
