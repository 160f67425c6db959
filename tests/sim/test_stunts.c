#include "sim/stunts.h"

#include "level/city/city_level.h"
#include "support/session/rig.h"

typedef struct {
    float speed_mps, slide_rad;
    int air_ticks;
    float passing_gap_m; // beside a parked car; 0 for none
    float jolt_mps;      // as it passes
} Run;

// Moves seat 0 eastwards by hand for two seconds, and counts the stunts of one kind.
static int count(World *world, Run run, Stunt counted) {
    Stunts stunts = {.east_cmps = (int32_t)(run.speed_mps * 100)};
    float beside_m = run.passing_gap_m > 0 ? world_car_spec(world, 0)->width_m + run.passing_gap_m : 50;
    world->state.entities[1].body.position = v3(0, beside_m, 0);
    int found = 0;
    for (int tick = -TICK_HZ; tick < TICK_HZ; tick++) {
        *rig_body(world) = (Body){
            .orientation = orientation_facing(v3(cosf(run.slide_rad), sinf(run.slide_rad), 0), v3(0, 0, 1)),
            .position = v3(run.speed_mps * tick * TICK_S, 0, 0),
            .velocity = v3(run.speed_mps - (tick > 3 ? run.jolt_mps : 0), 0, 0)};
        for (int i = 0; i < WHEEL_COUNT; i++) {
            rig_car(world)->wheels[i].grounded = tick < 0 || tick >= run.air_ticks;
        }
        found += stunts_follow(&stunts, world, 0) == counted;
    }
    return found;
}

TEST(each_stunt_is_told_from_what_only_looks_like_it) {
    World *world = rig_world(rig_plain(0), 2, 0);
    assert_int_equal(count(world, (Run){20, .slide_rad = 0.6f}, STUNT_DRIFT), 3);
    assert_int_equal(count(world, (Run){20, .slide_rad = 0.2f}, STUNT_DRIFT), 0);
    assert_int_equal(count(world, (Run){20, .slide_rad = PI}, STUNT_DRIFT), 0);
    assert_int_equal(count(world, (Run){4, .slide_rad = 0.6f}, STUNT_DRIFT), 0);

    assert_int_equal(count(world, (Run){20, .air_ticks = 40}, STUNT_JUMP), 1);
    assert_int_equal(count(world, (Run){20, .air_ticks = 10}, STUNT_JUMP), 0);

    assert_int_equal(count(world, (Run){20, .passing_gap_m = 0.8f}, STUNT_NEAR_MISS), 1);
    assert_int_equal(count(world, (Run){20, .passing_gap_m = 2}, STUNT_NEAR_MISS), 0);
    assert_int_equal(count(world, (Run){20, .passing_gap_m = 0.1f, .jolt_mps = 2}, STUNT_NEAR_MISS), 0);

    assert_int_equal(count(world, (Run){20, .jolt_mps = 2}, STUNT_CRASH), 0);
    assert_int_equal(count(world, (Run){20, .jolt_mps = 6}, STUNT_CRASH), 1);
    rig_free(world);
}

// Drives a cab from a pose at speed for three seconds, and counts its stunts by kind.
static void drive(World *world, vec3s ground, vec2s way, Command command, int counts[STUNT_CRASH + 1]) {
    const float speed_mps = 28;
    vec3s forward = v3(way.x, way.y, 0);
    ground.z += world_car_spec(world, 0)->centre_height_m;
    *rig_body(world) = (Body){.orientation = orientation_facing(forward, v3(0, 0, 1)),
                              .position = ground,
                              .velocity = glms_vec3_scale(forward, speed_mps)};
    Stunts stunts = {(int32_t)(100 * speed_mps * way.x), .north_cmps = (int32_t)(100 * speed_mps * way.y)};
    for (int tick = 0; tick < 3 * TICK_HZ && counts[STUNT_JUMP] + counts[STUNT_CRASH] == 0; tick++) {
        rig_hold(world, command, TICK_S);
        command.buttons &= tick < TICK_HZ / 2 ? UINT16_MAX : ~BUTTON_HANDBRAKE;
        counts[stunts_follow(&stunts, world, 0)]++;
    }
}

TEST(a_cab_drifts_on_the_handbrake) {
    World *world = rig_world(rig_plain(0), 1, CAR_MODEL_CAB);
    Command command = rig_command(1, 1, 0);
    command.buttons |= BUTTON_HANDBRAKE;
    int counts[STUNT_CRASH + 1] = {0};
    drive(world, v3(500, 0, 0), v2(1, 0), command, counts);
    assert_true(counts[STUNT_DRIFT] > 0 && counts[STUNT_CRASH] == 0);
    rig_free(world);
}

TEST(a_citys_ramps_are_jumps_and_not_crashes) {
    static Track track;
    city_generate(&track, 1, THEME_NIGHT);
    World *world = rig_world(level_build(&track), 1, CAR_MODEL_CAB);
    const City *city = world->level->city;
    int jumps = 0;
    for (const Ramp *ramp = city->ramps; ramp < city->ramps + city->ramp_count; ramp++) {
        int counts[STUNT_CRASH + 1] = {0};
        drive(world, city_ground(city, v2_along(ramp->centre, ramp->direction, -ramp->half_length_m - 8)),
              ramp->direction, rig_command(0, 0.5f, 0), counts);
        jumps += counts[STUNT_JUMP];
    }
    assert_between((double)jumps / city->ramp_count, 0.75, 1);
    rig_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_stunt_is_told_from_what_only_looks_like_it),
                                       cmocka_unit_test(a_cab_drifts_on_the_handbrake),
                                       cmocka_unit_test(a_citys_ramps_are_jumps_and_not_crashes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
