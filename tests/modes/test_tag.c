// Pods, lasers and the rules, in a court that is built here.
#include "core/random.h"
#include "core/text.h"
#include "level/court/court.h"
#include "modes/modes.h"
#include "session/match.h"
#include "sim/laser.h"
#include "support/check.h"

#include <string.h>

enum {
    RED = FREQUENCY_RED,
    GREEN = FREQUENCY_GREEN,
    BLUE = FREQUENCY_BLUE,
    WHITE = FREQUENCY_WHITE,
    MOST_BOXES = 6
};

// A floor 80 m square with no rail, and these on it.
static const struct {
    int frequency;
    vec3s low, high;
    bool ramp; // it rises along x
} boxes[] = {
    {WHITE, {{-40, -40, -1}}, {{40, 40, 0}}, false},
    {WHITE, {{-40, 30, 0}}, {{40, 31, 4}}, false},          // a wall
    {WHITE, {{-30, -20, 0}}, {{-29.2f, -10, 0.9f}}, false}, // a parapet
    {WHITE, {{-14, -35, 0}}, {{0, -25, 5}}, true},
    {RED, {{0, -35, 4.5f}}, {{20, -25, 5}}, false}, // a bridge from the top of that
    {RED, {{10, 10, 0}}, {{10.8f, 20, 4}}, false},  // a wall
    {BLUE, {{-30, 10, 0}}, {{-20, 20, 6}}, false},  // a block with room inside
    {FREQUENCY_YELLOW, {{30, 10, 0}}, {{31, 20, 4}}, false},
};

static Level level;
static Court court;

static void add_box(int index) {
    static const int32_t faces[] = {0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                                    2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5};
    static vec3s vertices[FREQUENCY_COUNT][8 * MOST_BOXES];
    static int32_t indices[FREQUENCY_COUNT][COUNT_OF(faces) * MOST_BOXES];
    int frequency = boxes[index].frequency;
    vec3s low = boxes[index].low, high = boxes[index].high;
    CourtMesh *mesh = &court.meshes[frequency];
    mesh->vertices = vertices[frequency];
    mesh->indices = indices[frequency];
    for (int i = 0; i < COUNT_OF(faces); i++) {
        indices[frequency][3 * mesh->triangle_count + i] = mesh->vertex_count + faces[i];
    }
    mesh->triangle_count += COUNT_OF(faces) / 3;
    for (int i = 0; i < 8; i++) {
        float top_m = boxes[index].ramp && !(i & 1) ? 0.01f : high.z;
        vertices[frequency][mesh->vertex_count++] =
            v3(i & 1 ? high.x : low.x, i & 2 ? high.y : low.y, i & 4 ? top_m : low.z);
    }
}

static Pose ground(float x, float y, float z) {
    return (Pose){glms_quat_identity(), v3(x, y, z)};
}

static int build_court(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(boxes); i++) {
        add_box(i);
    }
    court.spawns[court.spawn_count++] = ground(-15, 0, 0);
    court.spawns[court.spawn_count++] = ground(30, -10, 0);
    court.low = v3(-50, -50, -10);
    court.high = v3(50, 50, 6);
    level.track.setting = SETTING_COURT;
    level.court = &court;
    return 0;
}

static Entity *entity(World *world, int seat) {
    return &world->state.entities[seat];
}

static Pod *pod(World *world, int seat) {
    return &entity(world, seat)->car.pod;
}

// With one command in seat 0 and none in the others. Returns how many events of that type there were.
static int hold(World *world, Command command, int ticks, EventType counted) {
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        world_step(world, (Command[MAX_SEATS]){command});
        for (int i = 0; i < world->events.count; i++) {
            count += world->events.items[i].type == counted;
        }
    }
    return count;
}

static World *world_of(int seats, const char *frequencies, bool teams) {
    Setup setup = {.mode = &tag_mode, .twists.choices[TWIST_TEAMS] = teams};
    const TwistPlan *plan = &twist_plans[TWIST_FREQUENCIES];
    setup.twists.choices[TWIST_FREQUENCIES] = text_find(frequencies, plan->choices, plan->choice_count);
    match_add_bots(&setup, seats, 1);
    World *world = world_create(&level, &setup);
    world->state.tick = 0;
    return world;
}

static void put(World *world, int seat, Pose pose, int frequency) {
    pod_place(world, seat, pose);
    pod(world, seat)->frequency = frequency;
    pod(world, seat)->protected_ticks = pod(world, seat)->cooldown_ticks = 0;
}

static const Command ahead = {.throttle = COMMAND_AXIS_MAX}, fire = {.buttons = BUTTON_FIRE}, idle = {0};

TEST(a_pod_starts_and_stops_crisply_whichever_way_it_faces) {
    World *world = world_of(1, "3", false);
    const Body *body = &entity(world, 0)->body;
    put(world, 0, ground(0, 0, 0), RED);
    Command command = {
        .strafe = COMMAND_AXIS_MAX, .brake = COMMAND_AXIS_MAX, .aim_yaw = command_angle(PI / 4)};
    hold(world, command, 1, 0);
    assert_near(pod_yaw_rad(entity(world, 0)), PI / 4, 0.001);
    hold(world, command, 11, 0);
    assert_near(body->velocity.x, -POD_SPEED_MPS, 0.01);
    assert_near(body->velocity.y, 0, 0.01);
    float from_m = body->position.x;
    hold(world, idle, 24, 0);
    assert_near(glms_vec3_norm(body->velocity), 0, 0.01);
    assert_between(from_m - body->position.x, 1.5, 2.1);
    assert_near(body->position.z, POD_HOVER_M, 0.005);
    world_free(world);
}

TEST(it_slides_along_a_wall_and_does_not_climb_a_parapet) {
    World *world = world_of(1, "3", false);
    const Body *body = &entity(world, 0)->body;
    put(world, 0, ground(-20, 27, 0), RED);
    Command slanting = {.throttle = COMMAND_AXIS_MAX, .aim_yaw = command_angle(PI / 6)};
    hold(world, slanting, 60, 0);
    for (int tick = 0; tick < 180; tick++) {
        hold(world, slanting, 1, 0);
        assert_near(body->position.y, 30 - POD_RADIUS_M, 0.03);
        assert_near(body->velocity.x, POD_SPEED_MPS * cosf(PI / 6), 0.2);
    }
    put(world, 0, ground(-38, -15, 0), RED);
    for (int tick = 0; tick < 180; tick++) {
        hold(world, ahead, 1, 0);
        assert_true(body->position.x < -30.5f && body->position.z < POD_HOVER_M + 0.15f);
    }
    world_free(world);
}

TEST(it_climbs_a_ramp_and_drops_through_a_floor_that_it_shifts_out_of) {
    World *world = world_of(1, "3", false);
    const Body *body = &entity(world, 0)->body;
    put(world, 0, ground(-20, -30, 0), RED);
    while (body->position.x < 8 && world->state.tick < 170) {
        hold(world, ahead, 1, 0);
        assert_near(body->position.z, POD_HOVER_M + 5 * ramp(-14, 0, body->position.x), 0.1);
    }
    assert_true(body->position.x >= 8);
    assert_int_equal(hold(world, (Command){.frequency = GREEN}, 60, EVENT_SHIFT), 1);
    assert_near(body->position.z, POD_HOVER_M, 0.01);
    world_free(world);
}

TEST(walls_pods_and_lasers_meet_only_at_distance_0) {
    const char *const rings[] = {"0", "3", "5"};
    for (int i = 0; i < COUNT_OF(rings); i++) {
        World *world = world_of(2, rings[i], false);
        int ring = world_ring(world);
        for (int step = 0; step < max_int(ring, 1); step++) {
            Frequency own = frequency_shifted(FREQUENCY_RED, step, ring),
                      red = frequency_in_ring(FREQUENCY_RED, ring);
            bool meets_red = frequency_distance(own, red, ring) == 0;
            put(world, 0, ground(7, 15, 0), own);
            put(world, 1, ground(20, 15, 0), own);
            *pod(world, 0) = *pod(world, 1) = (Pod){.frequency = own, .health = POD_HEALTH};
            assert_int_equal(hold(world, fire, 1, EVENT_HIT), !meets_red);
            hold(world, ahead, 40, 0);
            assert_int_equal(entity(world, 0)->body.position.x < 10, meets_red);

            put(world, 0, ground(0, 0, 0), own);
            put(world, 1, ground(3, 0, 0), red);
            assert_int_equal(hold(world, fire, 1, EVENT_HIT), meets_red);
            hold(world, ahead, 40, 0);
            assert_int_equal(entity(world, 1)->body.position.x > 3, meets_red);
            assert_int_equal(court_ray(world, own, v3(25, 15, 1), v3(35, 15, 1)).found,
                             frequency_distance(own, FREQUENCY_YELLOW, ring) == 0);
        }
        world_free(world);
    }
}

TEST(a_shift_waits_until_the_pod_is_out_of_walls_blocks_floors_and_pods) {
    const struct {
        Pose at;
        int into;
    } cases[] = {{ground(10.4f, 15, 0), RED},
                 {ground(-25, 15, 0), BLUE},
                 {ground(8, -30, 3.6f), RED},
                 {ground(0, 0.5f, 0), BLUE}};
    World *world = world_of(2, "3", false);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        put(world, 0, cases[i].at, GREEN);
        put(world, 1, ground(0, 0, 0), BLUE);
        Command command = {.throttle = COMMAND_AXIS_MAX, .frequency = cases[i].into};
        hold(world, command, 1, 0);
        assert_true(pod(world, 0)->blocked && pod(world, 0)->frequency == GREEN);
        assert_int_equal(hold(world, command, 60, EVENT_SHIFT), 1);
        assert_int_equal(pod(world, 0)->frequency, cases[i].into);
        assert_near(glms_vec3_norm(entity(world, 0)->body.velocity), POD_SPEED_MPS, 0.05);
    }
    put(world, 0, ground(0, 5, 0), GREEN);
    hold(world, (Command){.frequency = RED}, 1, 0);
    assert_int_equal(hold(world, (Command){.frequency = BLUE}, POD_SHIFT_TICKS - 1, EVENT_SHIFT), 0);
    assert_int_equal(hold(world, (Command){.frequency = BLUE}, 1, EVENT_SHIFT), 1);
    world_free(world);
}

TEST(a_laser_locks_when_it_overheats_until_it_is_cold) {
    World *world = world_of(1, "3", false);
    int shots = 0;
    while (!pod(world, 0)->overheated && shots < 100) {
        shots += hold(world, fire, 1, EVENT_SHOT);
    }
    assert_int_equal(shots, 10);
    assert_int_equal(hold(world, fire, 2 * TICK_HZ, EVENT_SHOT), 0);
    assert_int_equal(hold(world, fire, LASER_RELOAD_TICKS, EVENT_SHOT), 1);
    world_free(world);
}

TEST(five_hits_tag_a_pod_which_wakes_protected_and_far_away) {
    World *world = world_of(2, "0", false);
    put(world, 0, ground(-20, 0, 0), WHITE);
    put(world, 1, ground(-10, 0, 0), WHITE);
    assert_int_equal(hold(world, fire, 4 * LASER_RELOAD_TICKS + 1, EVENT_KILL), 1);
    assert_int_equal(tag_mode.hud(world, 1).tag.attacker, 1);
    assert_int_equal(hold(world, idle, POD_DEAD_TICKS, EVENT_RESPAWN), 1);
    assert_near(entity(world, 1)->body.position.x, 30, 0);
    put(world, 0, ground(20, -10, 0), WHITE);
    assert_int_equal(hold(world, fire, POD_PROTECTED_TICKS - 1, EVENT_HIT), 0);
    assert_int_equal(pod(world, 1)->health, POD_HEALTH);
    Standing rows[MAX_SEATS];
    tag_mode.standings(world, rows);
    assert_true(rows[0].seat == 0 && rows[0].score == 1 && rows[0].tallies[0] == 5 &&
                rows[1].tallies[1] == 1);
    assert_true(hold(world, fire, 2 * TICK_HZ, EVENT_HIT) > 0);
    world_free(world);
}

TEST(falling_out_and_giving_up_are_deaths_that_nobody_scores) {
    World *world = world_of(1, "3", false);
    put(world, 0, ground(38, 0, 0), RED);
    assert_int_equal(hold(world, ahead, 100, EVENT_KILL), 1);
    assert_int_equal(hold(world, idle, POD_DEAD_TICKS, EVENT_RESPAWN), 1);
    assert_near(entity(world, 0)->body.position.z, POD_HOVER_M, 0.01);
    assert_int_equal(hold(world, (Command){.buttons = BUTTON_RESET}, POD_GIVE_UP_TICKS - 1, EVENT_KILL), 0);
    assert_int_equal(hold(world, (Command){.buttons = BUTTON_RESET}, 10, EVENT_KILL), 1);
    assert_true(tag_mode.hud(world, 0).score == 0 && tag_mode.hud(world, 0).tag.deaths == 2);
    world_free(world);
}

TEST(a_laser_passes_through_team_mates_and_a_team_wins_at_the_limit) {
    World *world = world_of(3, "0", true);
    world->setup.twists.choices[TWIST_SCORE_LIMIT] = 1;
    for (int tags = 0; tags < 5; tags++) {
        assert_false(world->state.over);
        int shooter = tags % 2 ? 2 : 0;
        put(world, shooter, ground(0, 0, 0), WHITE);
        put(world, 2 - shooter, ground(5, 0, 0), WHITE);
        put(world, 1, ground(10, 0, 0), WHITE);
        pod(world, 1)->health = 1;
        Command commands[MAX_SEATS] = {0};
        commands[shooter] = fire;
        world_step(world, commands);
        assert_int_equal(pod(world, 2 - shooter)->health, POD_HEALTH);
        hold(world, idle, POD_DEAD_TICKS, 0);
    }
    assert_true(world->state.over);
    HudValues values = tag_mode.hud(world, 2);
    assert_true(values.place == 2 && values.score == 2 && values.tag.team_scores[0] == 5 &&
                values.tag.team_scores[1] == 0);
    world_free(world);
}

// The target stood in the line of fire, and began to leave it that long ago.
static int hits_after(int ticks, Command shot) {
    World *world = world_of(2, "0", false);
    put(world, 0, ground(0, 0, 0), WHITE);
    put(world, 1, ground(10, 0, 0), WHITE);
    hold(world, idle, 40, 0);
    for (int tick = 0; tick < ticks; tick++) {
        world_step(world, (Command[MAX_SEATS]){idle, {.strafe = COMMAND_AXIS_MAX}});
    }
    shot.buttons = BUTTON_FIRE;
    int hits = hold(world, shot, 1, EVENT_HIT);
    world_free(world);
    return hits;
}

TEST(a_client_is_believed_only_within_its_lag_and_the_window) {
    assert_int_equal(hits_after(18, (Command){0}), 0);
    assert_int_equal(hits_after(18, (Command){.sighted = 2, .lag_ticks = 20}), 1);
    assert_int_equal(hits_after(18, (Command){.sighted = 2, .lag_ticks = 10}), 0);
    assert_int_equal(hits_after(36, (Command){.sighted = 2, .lag_ticks = 255}), 0);
    assert_int_equal(hits_after(0, (Command){.sighted = 0, .lag_ticks = 20}), 0);
    assert_int_equal(hits_after(0, (Command){.sighted = 2, .lag_ticks = 20, .aim_yaw = command_angle(0.14f)}),
                     0);
}

static void scramble(Random *random, Command commands[MAX_SEATS]) {
    Command *command = &commands[random_below(random, MAX_SEATS)];
    command->throttle = COMMAND_AXIS_MAX;
    command->aim_yaw = (int16_t)random_bits(random);
    command->frequency = random_below(random, FREQUENCY_COUNT);
    command->buttons = random_chance(random, 0.3f) ? BUTTON_FIRE : 0;
}

// The second world is put back from wherever else it has got to, as a client's is.
static void check_crowd(void) {
    World *world = world_of(MAX_SEATS, "3", false), *other = world_of(MAX_SEATS, "3", false);
    for (int i = 0; i < MAX_SEATS * MAX_SEATS; i++) {
        float apart_m = glms_vec3_distance(entity(world, i / MAX_SEATS)->body.position,
                                           entity(world, i % MAX_SEATS)->body.position);
        assert_true(i / MAX_SEATS == i % MAX_SEATS || apart_m >= 2 * POD_RADIUS_M);
    }
    Random random = random_stream(1, "crowd");
    Command commands[MAX_SEATS] = {0}, others[MAX_SEATS] = {0};
    for (int tick = 0; tick < 10 * TICK_HZ; tick++) {
        scramble(&random, commands);
        scramble(&random, others);
        world_step(other, others);
        other->state = world->state;
        world_step(world, commands);
        world_step(other, commands);
        assert_true(memcmp((char *)&world->state, (char *)&other->state, sizeof world->state) == 0);
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            const Body *body = &entity(world, seat)->body;
            assert_true(glms_vec2_norm(v3_xy(body->velocity)) < 2 * POD_SPEED_MPS &&
                        body->velocity.z < 2 * POD_SPEED_MPS && body->position.z < level.court->high.z + 2);
            assert_true(!pod_is_alive(pod(world, seat)) ||
                        physics_has_room(world->physics, body->position, POD_RADIUS_M / 2,
                                         frequency_mask(pod(world, seat)->frequency, 3), 0));
        }
    }
    world_free(world);
    world_free(other);
}

TEST(a_crowd_is_never_buried_or_launched_and_rewinds_exactly) {
    check_crowd();
    static Track track;
    for (int design = 0; design < DESIGN_COUNT; design++) {
        court_generate(&track, 3, THEME_NIGHT);
        track.design = design;
        Level *real = level_build(&track);
        level.court = real->court;
        check_crowd();
        level.court = &court;
        level_free(real);
    }
}

TEST(only_tag_has_pods) {
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        for (int model = 0; model < CAR_MODEL_COUNT; model++) {
            for (int step = -1; step <= 1; step++) {
                assert_int_equal(match_next_model(modes[mode], model, step) == CAR_MODEL_POD,
                                 modes[mode] == &tag_mode);
            }
        }
    }
}

TEST(a_game_that_is_ended_early_counts_every_shot) {
    const int shots_tally = 2;
    World *world = world_of(1, "3", false);
    put(world, 0, ground(0, 0, 0), RED);
    assert_int_equal(hold(world, fire, 30, EVENT_SHOT), 3);
    world_end_round(world);
    Standing rows[MAX_SEATS];
    tag_mode.standings(world, rows);
    assert_int_equal(rows[0].tallies[shots_tally], 3);
    world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pod_starts_and_stops_crisply_whichever_way_it_faces),
        cmocka_unit_test(it_slides_along_a_wall_and_does_not_climb_a_parapet),
        cmocka_unit_test(it_climbs_a_ramp_and_drops_through_a_floor_that_it_shifts_out_of),
        cmocka_unit_test(walls_pods_and_lasers_meet_only_at_distance_0),
        cmocka_unit_test(a_shift_waits_until_the_pod_is_out_of_walls_blocks_floors_and_pods),
        cmocka_unit_test(a_laser_locks_when_it_overheats_until_it_is_cold),
        cmocka_unit_test(five_hits_tag_a_pod_which_wakes_protected_and_far_away),
        cmocka_unit_test(falling_out_and_giving_up_are_deaths_that_nobody_scores),
        cmocka_unit_test(a_laser_passes_through_team_mates_and_a_team_wins_at_the_limit),
        cmocka_unit_test(a_client_is_believed_only_within_its_lag_and_the_window),
        cmocka_unit_test(a_crowd_is_never_buried_or_launched_and_rewinds_exactly),
        cmocka_unit_test(only_tag_has_pods),
        cmocka_unit_test(a_game_that_is_ended_early_counts_every_shot),
    };
    return cmocka_run_group_tests(tests, build_court, NULL);
}
