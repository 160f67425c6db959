// Cabs are moved by hand here, so that the rules are tested apart from the driving.
#include "level/city/city_level.h"
#include "level/city/trips.h"
#include "modes/modes.h"
#include "support/session/rig.h"

enum { FARES, TIPS, BEST_FARE, BEST_COMBO, LOST };

// The rules without the traffic, which would get in the way of a cab that is put down anywhere.
static Mode quiet_mode;

static int build_city(void **state) {
    Arena arena = {0};
    Track *track = ARENA_NEW(&arena, Track);
    city_generate(track, 3, THEME_NIGHT);
    *state = level_build(track);
    arena_free(&arena);
    quiet_mode = taxi_mode;
    quiet_mode.traffic = false;
    return 0;
}

static int free_city(void **state) {
    level_free(*state);
    return 0;
}

static World *start_shift(const Level *level, int cabs, int seconds) {
    Setup setup = {.mode = &quiet_mode, .laps = 3, .limit_ticks = seconds * TICK_HZ, .seat_count = cabs};
    for (int seat = 0; seat < cabs; seat++) {
        setup.seats[seat] = (SeatSetup){.car_model = CAR_MODEL_CAB, .person = true};
    }
    World *world = world_create(level, &setup);
    world->state.tick = 0;
    return world;
}

static HudValues hud_of(const World *world, int seat) {
    return world->setup.mode->hud(world, seat);
}

static Standing standing_of(const World *world, int seat) {
    Standing rows[MAX_SEATS];
    world->setup.mode->standings(world, rows);
    return rows[hud_of(world, seat).place - 1];
}

static void put(World *world, int seat, vec3s ground) {
    ground.z += world_car_spec(world, seat)->centre_height_m;
    world->state.entities[seat].body = (Body){.orientation = GLMS_QUAT_IDENTITY_INIT, .position = ground};
}

// A tick of the rules alone, with everything where the test has put it.
static void judge(World *world) {
    world->events.count = 0;
    world->state.tick++;
    world->setup.mode->tick(world);
}

static int park_at_goal(World *world, EventType counted) {
    put(world, 0, hud_of(world, 0).goal.position);
    return rig_drive(world, (Command){.buttons = BUTTON_HANDBRAKE}, 0.4f, counted);
}

TEST(a_fare_is_picked_up_by_stopping_and_pays_on_delivery) {
    World *world = start_shift(*state, 1, 0);
    for (int tick = 0; tick < TICK_HZ; tick++) {
        put(world, 0, hud_of(world, 0).goal.position);
        rig_body(world)->velocity.x = 6;
        judge(world);
    }
    assert_int_equal(hud_of(world, 0).fare.allowed_ms, 0);

    assert_int_equal(park_at_goal(world, EVENT_PICK_UP), 1);
    HudValues carrying = hud_of(world, 0);
    assert_int_equal(carrying.goal.kind, MARKER_DESTINATION);
    assert_between(carrying.fare.allowed_ms, 25000, 45000);
    rig_hold(world, (Command){.buttons = BUTTON_HANDBRAKE}, 3);
    assert_true(hud_of(world, 0).fare.pay < carrying.fare.pay);

    assert_int_equal(park_at_goal(world, EVENT_DELIVERY), 1);
    Standing standing = standing_of(world, 0);
    assert_between(standing.score, carrying.fare.pay / 2.0, carrying.fare.pay);
    assert_true(standing.tallies[FARES] == 1 && standing.tallies[BEST_FARE] == standing.score);
    assert_true(hud_of(world, 0).left_ms > carrying.left_ms + 5000);
    world_free(world);
}

TEST(a_fare_that_runs_out_of_time_leaves_unpaid) {
    World *world = start_shift(*state, 1, 0);
    park_at_goal(world, EVENT_PICK_UP);
    for (int ticks = hud_of(world, 0).fare.left_ms * TICK_HZ / 1000 + 2; ticks > 0; ticks--) {
        judge(world);
    }
    Standing standing = standing_of(world, 0);
    assert_true(standing.score == 0 && standing.tallies[FARES] == 0 && standing.tallies[LOST] == 1);
    world_free(world);
}

TEST(a_reset_is_no_brake) {
    World *world = start_shift(*state, 1, 0);
    put(world, 0, hud_of(world, 0).goal.position);
    rig_hold(world, (Command){.buttons = BUTTON_RESET}, TICK_S);
    assert_int_equal(park_at_goal(world, EVENT_PICK_UP), 0);
    assert_int_equal(standing_of(world, 0).resets, 1);
    world_free(world);
}

// Returns the seat that gets the fare.
static int contest_fare(World *world, int first_tick, float second_off_m) {
    WorldState start = world->state;
    world->state.tick = first_tick;
    vec3s place = hud_of(world, 0).goal.position;
    put(world, 0, glms_vec3_add(place, v3(2, 0, 0)));
    put(world, 1, glms_vec3_add(place, v3(second_off_m, 0, 0)));
    for (int tick = 0; tick < TICK_HZ / 2; tick++) {
        judge(world);
    }
    int taker = hud_of(world, 1).fare.allowed_ms > 0;
    assert_int_equal(hud_of(world, 0).fare.allowed_ms > 0, !taker);
    world->state = start;
    return taker;
}

TEST(of_cabs_that_stop_together_the_nearest_wins_and_equals_take_turns) {
    World *world = start_shift(*state, 2, 0);
    for (int tick = 0; tick < 2; tick++) {
        assert_int_equal(contest_fare(world, tick, -1), 1);
        assert_int_equal(contest_fare(world, tick, -3), 0);
    }
    assert_int_equal(contest_fare(world, 0, 2) + contest_fare(world, 1, 2), 1);
    world_free(world);
}

TEST(an_empty_cab_soon_has_a_fare_near_it_anywhere) {
    World *world = start_shift(*state, 1, 600);
    const City *city = world->level->city;
    for (int junction = 0; junction < city->junction_count; junction += 5) {
        put(world, 0, city_ground(city, city->junctions[junction].at));
        for (int tick = 0; tick < TICK_HZ; tick++) {
            judge(world);
        }
        Marker markers[MAX_MARKERS];
        mode_markers(world, markers);
        float nearest_m = INFINITY;
        for (int i = 0; i < MAX_MARKERS; i++) {
            if (markers[i].kind != MARKER_NONE) {
                nearest_m =
                    fminf(nearest_m, glms_vec3_distance(markers[i].position, rig_body(world)->position));
            }
        }
        assert_between(nearest_m, 0, 141);
    }
    world_free(world);
}

TEST(every_address_has_trips_of_every_length) {
    const City *city = ((const Level *)*state)->city;
    Random random = random_stream(1, "test");
    for (int from = 0; from < city->address_count; from += 3) {
        assert_between(trips_between_m(city, from, trips_choose(city, from, 180, 340, &random)), 179, 341);
        assert_between(trips_between_m(city, from, trips_choose(city, from, 620, 900, &random)), 600, 901);
    }
}

// Sideways at speed, along the way to the destination or on the spot.
static void slide(World *world, float seconds, bool onward) {
    const City *city = world->level->city;
    Body *body = rig_body(world);
    for (int tick = 0; tick < seconds * TICK_HZ; tick++) {
        Way way = trips_way(city, routes_locate(city, v3_xy(body->position)), v2(0, 0),
                            hud_of(world, 0).fare.address);
        vec2s next = city->junctions[way.junctions[0]].at;
        if (way.count > 1 && glms_vec2_distance(next, v3_xy(body->position)) < 1) {
            next = city->junctions[way.junctions[1]].at;
        }
        vec2s step = glms_vec2_normalize(glms_vec2_sub(next, v3_xy(body->position)));
        body->position = city_ground(city, v2_along(v3_xy(body->position), step, onward ? 0.4f : 0));
        body->velocity = v3(0, approach(body->velocity.y, 15, 0.5f), 0);
        rig_car(world)->wheels[0].grounded = true;
        judge(world);
    }
}

TEST(tips_need_progress_and_go_in_a_crash) {
    World *world = start_shift(*state, 1, 0);
    park_at_goal(world, EVENT_PICK_UP);
    slide(world, 5, false);
    assert_int_equal(hud_of(world, 0).fare.tips, 0);

    slide(world, 3, true);
    FareValues fare = hud_of(world, 0).fare;
    assert_between(fare.combo, 3, 5);
    assert_int_equal(fare.tips, fare.combo * (fare.combo + 1));

    rig_body(world)->velocity.y = 5;
    judge(world);
    assert_int_equal(rig_count_events(world, 0, EVENT_TIPS_LOST), 1);
    assert_true(hud_of(world, 0).fare.tips == 0 && hud_of(world, 0).fare.combo == 0);
    world_free(world);
}

// It is carried from each place to the next in no time.
static int32_t work_perfectly(World *world) {
    for (int trip = 0; trip < 50; trip++) {
        park_at_goal(world, EVENT_TYPE_COUNT);
    }
    assert_between(standing_of(world, 0).tallies[FARES], 21, 50);
    put(world, 0, v3(0, 0, 500));
    while (!world->state.over && world->state.tick < 3600 * TICK_HZ) {
        judge(world);
    }
    assert_true(standing_of(world, 0).finished);
    assert_int_equal(standing_of(world, 0).time_ms, world_clock_ms(world));
    return world_clock_ms(world);
}

TEST(the_best_shift_still_ends_and_a_fixed_one_is_exact) {
    World *world = start_shift(*state, 1, 0);
    assert_between(work_perfectly(world), 200000, 560000);
    world_free(world);
    world = start_shift(*state, 1, 150);
    assert_int_equal(work_perfectly(world), 150000);
    world_free(world);
}

TEST(a_full_field_starts_apart_and_the_waiting_fares_are_hashed) {
    World *world = start_shift(*state, MAX_SEATS, 0);
    const Entity *cabs = world->state.entities;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        assert_between(glms_vec3_distance(cabs[seat].body.position, hud_of(world, seat).goal.position),
                       MARKER_RADIUS_M, 35);
        for (int other = 0; other < seat; other++) {
            assert_true(glms_vec3_distance(cabs[seat].body.position, cabs[other].body.position) > 6);
        }
    }
    uint64_t hash = world_hash(world);
    world->state.mode_seats[MODE_SHARED].words[0] ^= 1;
    assert_true(world_hash(world) != hash);
    world_free(world);
}

TEST(nobody_waits_for_the_shift_of_a_player_who_has_left) {
    World *world = start_shift(*state, 2, 0);
    put(world, 1, hud_of(world, 1).goal.position);
    rig_hold(world, (Command){0}, 0.4f);
    put(world, 1, hud_of(world, 1).goal.position);
    rig_hold(world, (Command){0}, 0.4f);
    while (!hud_of(world, 0).finished) {
        judge(world);
    }
    assert_false(world->state.over);
    world->absent = seats_only(1);
    judge(world);
    assert_true(world->state.over && standing_of(world, 1).finished);
    assert_int_equal(standing_of(world, 1).time_ms, world_clock_ms(world));
    world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fare_is_picked_up_by_stopping_and_pays_on_delivery),
        cmocka_unit_test(a_fare_that_runs_out_of_time_leaves_unpaid),
        cmocka_unit_test(a_reset_is_no_brake),
        cmocka_unit_test(of_cabs_that_stop_together_the_nearest_wins_and_equals_take_turns),
        cmocka_unit_test(an_empty_cab_soon_has_a_fare_near_it_anywhere),
        cmocka_unit_test(every_address_has_trips_of_every_length),
        cmocka_unit_test(tips_need_progress_and_go_in_a_crash),
        cmocka_unit_test(the_best_shift_still_ends_and_a_fixed_one_is_exact),
        cmocka_unit_test(a_full_field_starts_apart_and_the_waiting_fares_are_hashed),
        cmocka_unit_test(nobody_waits_for_the_shift_of_a_player_who_has_left),
    };
    return cmocka_run_group_tests(tests, build_city, free_city);
}
