// The handling of every hovercraft, pinned by scripted drives.
#include "core/random.h"
#include "support/hovering.h"

static void for_each_craft(float grade, void (*drive)(World *world)) {
    Level *level = rig_plain(grade);
    for (int place = 0; place < car_class_size(CAR_CLASS_HOVER); place++) {
        World *world = rig_world(level, 1, car_class_model(CAR_CLASS_HOVER, place));
        rig_launch(world, 0, v2(0, 0), 0, 0);
        drive(world);
        world_free(world);
    }
    level_free(level);
}

#define CRAFT_TEST(name, grade)                                                                              \
    static void drive_##name(World *world);                                                                  \
    TEST(name) {                                                                                             \
        for_each_craft(grade, drive_##name);                                                                 \
    }                                                                                                        \
    static void drive_##name(World *world)

static Axes hull_of(World *world) {
    return axes_of(rig_body(world)->orientation);
}

static float slide_rad(World *world) {
    vec3s local = axes_to_local(hull_of(world), rig_body(world)->velocity);
    return atan2f(local.y, local.x);
}

static float course_rad(World *world) {
    return atan2f(rig_body(world)->velocity.y, rig_body(world)->velocity.x);
}

static Command with_buttons(Command command, int buttons) {
    command.buttons |= buttons;
    return command;
}

CRAFT_TEST(it_thrusts_brakes_and_reverses, 0) {
    rig_hold(world, rig_command(0, 1, 0), 1);
    assert_between(hull_of(world).forward.z, 0.015, 0.05);
    rig_hold(world, rig_command(0, 1, 0), 2);
    assert_between(rig_speed_mps(world), 25, 29);
    rig_hold(world, rig_command(0, 1, 0), 17);
    assert_near(rig_speed_mps(world), car_spec_top_speed_mps(world_car_spec(world, 0)), 1.5);

    rig_launch(world, 0, v2(0, 0), 0, 100 * KMH);
    rig_hold(world, rig_command(0, 0, 1), 1.6f);
    assert_between(rig_body(world)->velocity.x, -1, 1.5);
    assert_between(rig_body(world)->position.x, 19, 24);
    rig_hold(world, rig_command(0, 0, 1), 4);
    assert_between(rig_body(world)->velocity.x, -14, -11);
    rig_hold(world, rig_command(1, 0, 1), 0.5f);
    assert_true(rig_body(world)->spin.z < -0.5f); // the tail goes the way that it is steered
}

CRAFT_TEST(it_coasts_a_long_way, 0) {
    rig_launch(world, 0, v2(0, 0), 0, 30);
    rig_hold(world, rig_command(0, 0, 0), 3);
    assert_between(rig_speed_mps(world), 23, 27);
}

CRAFT_TEST(its_travel_lags_its_nose_and_it_banks_into_the_turn, 0) {
    for (int speed_mps = 15; speed_mps <= 45; speed_mps += 15) {
        rig_launch(world, 0, v2(0, 0), 0, speed_mps);
        rig_hold(world, rig_command(1, 0.5f, 0), 1.2f);
        assert_between(slide_rad(world), -0.32, -0.08);
        assert_between(hull_of(world).left.z, -0.16, -0.08);
        assert_between(rig_body(world)->spin.z * rig_speed_mps(world), 13, 20); // so the faster, the wider
        assert_between(rig_car(world)->wheels[0].slip, 0, 0.2);
        assert_near(rig_car(world)->drift, 0, 0);
        rig_hold(world, rig_command(0, 0.5f, 0), 1);
        assert_near(slide_rad(world), 0, 0.02);
        assert_near(rig_body(world)->spin.z, 0, 0.05);
    }
}

CRAFT_TEST(the_handbrake_starts_a_drift_that_steering_holds_and_ends, 0) {
    for (int speed_mps = 15; speed_mps <= 45; speed_mps += 15) {
        rig_launch(world, 0, v2(0, 0), 0, speed_mps);
        rig_hold(world, with_buttons(rig_command(1, 1, 0), BUTTON_HANDBRAKE), 0.3f);
        rig_hold(world, rig_command(1, 1, 0), 1.5f);
        assert_between(slide_rad(world), -0.9, -0.45);
        assert_between(rig_car(world)->wheels[0].slip, 0.6, 1);
        assert_near(rig_car(world)->drift, 1, 0);
        rig_hold(world, rig_command(0, 1, 0), 1.6f);
        assert_near(slide_rad(world), 0, 0.05);
        assert_near(rig_car(world)->drift, 0, 0);
    }
}

// Within 13 m streets a right angle may take about 25 m each way.
CRAFT_TEST(a_flick_takes_a_junction_at_eighty, 0) {
    rig_launch(world, 0, v2(0, 0), 0, 80 * KMH);
    rig_hold(world, with_buttons(rig_command(1, 0, 0), BUTTON_HANDBRAKE), 0.4f);
    for (int tick = 0; tick < 2 * TICK_HZ && course_rad(world) < PI / 2; tick++) {
        rig_hold(world, rig_command(1, 1, 0), TICK_S);
    }
    assert_between(course_rad(world), PI / 2, 1.7);
    assert_between(rig_body(world)->position.x, 10, 22);
    assert_between(rig_body(world)->position.y, 8, 18);
    assert_between(rig_speed_mps(world), 60 * KMH, 85 * KMH);
}

CRAFT_TEST(it_stays_on_a_slope_and_bobs, 0.15f) {
    for (int heading = 0; heading < 4; heading++) {
        rig_launch(world, 0, v2(0, 0), heading, 10);
        rig_hold(world, with_buttons(rig_command(0, 0, 0), BUTTON_HANDBRAKE), 2.5f);
        vec3s parked = rig_body(world)->position;
        float low_m = INFINITY, high_m = -INFINITY;
        for (int step = 0; step < 80; step++) {
            rig_hold(world, rig_command(0, 0, 0), 0.1f);
            low_m = fminf(low_m, rig_body(world)->position.z);
            high_m = fmaxf(high_m, rig_body(world)->position.z);
        }
        assert_between(glms_vec2_distance(v3_xy(parked), v3_xy(rig_body(world)->position)), 0, 0.05);
        assert_between(high_m - low_m, 0.03, 0.1);
    }
}

CRAFT_TEST(the_options_of_a_car_change_nothing, 0) {
    WorldState *start = ARENA_NEW(&world->arena, WorldState);
    *start = world->state;
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        world->state = *start;
        for (int step = 0; step < 12; step++) {
            Command command = rig_command(step % 3 - 1, step < 4, step >= 4);
            command.buttons =
                i * (BUTTON_MANUAL_GEARS | BUTTON_SHIFT_UP | BUTTON_NO_ABS | BUTTON_NO_TRACTION_CONTROL);
            command.shifts = i * step % COMMAND_SHIFTS_WRAP;
            rig_hold(world, command, 0.3f);
        }
        hashes[i] = world_hash(world);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

CRAFT_TEST(it_glances_off_a_wall_and_carries_on, 0) {
    for (int degrees = 10; degrees <= 55; degrees += 15) {
        float angle_rad = degrees * PI / 180;
        rig_launch(world, 0, v2(0, PLAIN_WALL_Y_M - 5), angle_rad, 25);
        assert_true(rig_drive(world, rig_command(0, 1, 0), 1.5f, EVENT_IMPACT) > 0);
        assert_between(rig_body(world)->velocity.x, 25 * cosf(angle_rad), 40);
        assert_between(rig_body(world)->position.y, PLAIN_WALL_Y_M - 9, PLAIN_WALL_Y_M - 0.9);
        assert_near(hull_of(world).forward.y, 0, 0.3);
    }
}

CRAFT_TEST(it_never_passes_through_a_post, 0) {
    const vec2s post = v2(PLAIN_TREE_X_M, PLAIN_TREE_Y_M);
    Random random = random_stream(1, "posts");
    for (int crash = 0; crash < 80; crash++) {
        float miss_m = random_range(&random, -0.8f, 0.8f);
        rig_launch(world, 0, v2(post.x - random_range(&random, 4, 5), post.y + miss_m), crash * PI / 4, 0);
        rig_body(world)->velocity.x = random_range(&random, 20, 75);
        int impacts = 0;
        for (int tick = 0; tick < TICK_HZ / 2; tick++) {
            // A little behind, so that the path has a length even at a standstill.
            vec2s before = v2_along(v3_xy(rig_body(world)->position), v2(1, 0), -0.0123f);
            impacts += rig_drive(world, rig_command(0, 0, 0), TICK_S, EVENT_IMPACT);
            assert_between(segment_distance_m(before, v3_xy(rig_body(world)->position), post), 0.3, INFINITY);
        }
        assert_true(impacts > 0);
    }
}

static void jump(World *world, const Ramp *ramp, float speed_mps, float offset_m) {
    vec2s foot = v2_along(ramp->centre, ramp->direction, -ramp->half_length_m - 4);
    hovering_launch(world, v2_along(foot, v2_left(ramp->direction), offset_m), ramp->direction,
                    glms_vec2_scale(ramp->direction, speed_mps));
    int air_ticks = 0;
    bool landed = false;
    for (int tick = 0; tick < 4 * TICK_HZ && !landed; tick++) {
        if (rig_drive(world, rig_command(0, 0.5f, 0), TICK_S, EVENT_IMPACT) > 0) {
            assert_true(air_ticks > 20); // it may fly into a tree, but never strikes the ramp
            return;
        }
        landed = air_ticks > 20 && hovering_grounded(world);
        air_ticks += !hovering_grounded(world);
    }
    assert_true(landed);
    assert_between(hull_of(world).up.z, 0.97, 1);
    assert_between(rig_speed_mps(world), 0.85f * speed_mps, 1.5f * speed_mps);
}

TEST(it_flies_off_ramps_and_lands_level) {
    World *world = hovering_world(1, CAR_MODEL_CAB);
    const City *city = world->level->city;
    assert_true(city->ramp_count >= 3);
    for (int i = 0; i < 3 * min_int(city->ramp_count, 6); i++) {
        jump(world, &city->ramps[i / 3], 22 + 10 * (i % 3), 2.5f * (i % 2));
    }
    rig_free(world);
}

// A place a few metres from a wall, one of its corners or a post, and the way to it.
static vec2s aim_at_something(const City *city, Random *random, vec2s *way) {
    for (;;) {
        const Block *block = &city->blocks[random_below(random, city->block_count)];
        int kind = random_below(random, 6);
        const Polygon *outline = kind < 2 ? &city->border : &block->plot;
        int edge = random_below(random, outline->count);
        float along = kind % 2 ? random_range(random, 0, 1) : 0;
        vec2s target = v2_along(outline->corners[edge], polygon_edge(outline, edge), along);
        if (kind == 5) {
            target = city->trees[random_below(random, city->tree_count)];
        }
        *way = v2_heading(random_range(random, 0, TAU));
        vec2s from = v2_along(target, *way, -random_range(random, 5, 8));
        if (hovering_clearance_m(city, from) > 2.8f) {
            return from;
        }
    }
}

static void hold_outside_walls(World *world, Command command, float seconds) {
    for (int tick = 0; tick < seconds * TICK_HZ; tick++) {
        assert_int_equal(rig_drive(world, command, TICK_S, EVENT_RESET), 0);
        assert_between(hovering_clearance_m(world->level->city, v3_xy(rig_body(world)->position)), 0,
                       INFINITY);
        assert_between(hull_of(world).up.z, 0.75, 1.01);
    }
}

// Whether either pedal, with the steering one way or the other, gets it clear.
static bool drives_away(World *world) {
    for (int attempt = 0; attempt < 4; attempt++) {
        hold_outside_walls(world, rig_command(attempt >= 2, attempt % 2, 1 - attempt % 2), 1.2f);
        if (rig_speed_mps(world) > 5) {
            return true;
        }
    }
    return false;
}

TEST(no_crash_takes_it_through_a_wall_or_leaves_it_stuck) {
    for (uint32_t seed = 1; seed <= 2; seed++) {
        World *world = hovering_world(seed, car_class_model(CAR_CLASS_HOVER, (int)seed));
        Random random = random_stream(seed, "crashes");
        for (int crash = 0; crash < 120; crash++) {
            vec2s way;
            vec2s from = aim_at_something(world->level->city, &random, &way);
            // Forwards, sideways and backwards in turn.
            vec2s nose = glms_vec2_rotate(way, crash % 4 * PI / 2 + random_range(&random, -0.4f, 0.4f));
            hovering_launch(world, from, nose, glms_vec2_scale(way, random_range(&random, 5, 75)));
            hold_outside_walls(world, rig_command(0, crash % 4 != 2, crash % 4 == 2), 0.8f);
            assert_true(drives_away(world));
        }
        rig_free(world);
    }
}

static uint64_t drive_wildly(World *world, uint32_t seed) {
    Random random = random_stream(seed, "keys");
    for (int step = 0; step < 30; step++) {
        int keys = random_below(&random, 48);
        rig_hold(
            world,
            with_buttons(rig_command(keys % 3 - 1, keys < 40, keys >= 40), keys % 4 ? 0 : BUTTON_HANDBRAKE),
            0.4f);
    }
    return world_hash(world);
}

TEST(a_rewind_is_exact) {
    World *world = hovering_world(3, CAR_MODEL_CAB);
    WorldState *saved = ARENA_NEW(&world->arena, WorldState);
    for (uint32_t seed = 0; seed < 3; seed++) {
        *saved = world->state;
        uint64_t first = drive_wildly(world, seed);
        drive_wildly(world, seed + 100);
        world->state = *saved;
        assert_int_equal(drive_wildly(world, seed), first);
    }
    rig_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_thrusts_brakes_and_reverses),
        cmocka_unit_test(it_coasts_a_long_way),
        cmocka_unit_test(its_travel_lags_its_nose_and_it_banks_into_the_turn),
        cmocka_unit_test(the_handbrake_starts_a_drift_that_steering_holds_and_ends),
        cmocka_unit_test(a_flick_takes_a_junction_at_eighty),
        cmocka_unit_test(it_stays_on_a_slope_and_bobs),
        cmocka_unit_test(the_options_of_a_car_change_nothing),
        cmocka_unit_test(it_glances_off_a_wall_and_carries_on),
        cmocka_unit_test(it_never_passes_through_a_post),
        cmocka_unit_test(it_flies_off_ramps_and_lands_level),
        cmocka_unit_test(no_crash_takes_it_through_a_wall_or_leaves_it_stuck),
        cmocka_unit_test(a_rewind_is_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
