#include "bot/hunter.h"
#include "core/text.h"
#include "modes/modes.h"
#include "support/mock_court.h"
#include "support/session/lan.h"

// In a staged scene the hunter faces a dummy, which does only what the test says.
enum { HUNTER, DUMMY };

typedef struct {
    int hits, tags, shots, shifts, falls, overheats;
    int32_t first_hit_tick, shift_tick;
    int shortest_dwell_ticks, longest_still_ticks, still_ticks, high_ticks;
    vec3s anchor;
    float fastest_turn_radps;
} Record;

typedef struct {
    Arena arena;
    World *world;
    HuntingGround ground;
    Hunter hunters[MAX_SEATS];
    int hunter_count;
    Command commands[MAX_SEATS];
    Record records[MAX_SEATS];
} Game;

static MockCourt mock;
static Level *staged;
static Game game;

static Level *court_level(uint32_t seed, int design) {
    static Track track;
    court_generate(&track, seed, 0);
    track.design = design;
    return level_build(&track);
}

static void end_game(void) {
    if (game.world) {
        world_free(game.world);
    }
    arena_free(&game.arena);
    memset(&game, 0, sizeof game);
}

// Even seats have the first skill, and odd ones the second.
static void start_game(const Level *level, int seats, int ring, bool teams, Skill even, Skill odd) {
    end_game();
    Setup setup = {.mode = &tag_mode, .laps = 1, .twists.choices[TWIST_TEAMS] = teams};
    while (twist_value(&setup.twists, TWIST_FREQUENCIES) != ring) {
        setup.twists.choices[TWIST_FREQUENCIES]++;
    }
    match_add_bots(&setup, seats, 1);
    game.world = world_create(level, &setup);
    game.ground.arena = &game.arena;
    game.hunter_count = seats;
    for (int seat = 0; seat < seats; seat++) {
        game.hunters[seat] = hunter_create(&game.ground, game.world, seat, seat % 2 ? odd : even);
        game.records[seat].shortest_dwell_ticks = INT32_MAX;
    }
}

static Entity *entity_of(int seat) {
    return &game.world->state.entities[seat];
}

static Pod *pod_of(int seat) {
    return &entity_of(seat)->car.pod;
}

static void note_event(const Event *event) {
    Record *record = &game.records[max_int(event->seat, 0)];
    int32_t tick = game.world->state.tick;
    record->shots += event->type == EVENT_SHOT;
    record->overheats += event->type == EVENT_OVERHEAT;
    record->tags += event->type == EVENT_KILL && !event->combo;
    record->falls += event->type == EVENT_KILL && event->combo;
    if (event->type == EVENT_HIT && record->hits++ == 0) {
        record->first_hit_tick = tick;
    }
    if (event->type == EVENT_SHIFT) {
        if (record->shifts++ > 0) {
            record->shortest_dwell_ticks = min_int(record->shortest_dwell_ticks, tick - record->shift_tick);
        }
        record->shift_tick = tick;
    }
}

static void note_place(int seat) {
    Record *record = &game.records[seat];
    vec3s at = entity_of(seat)->body.position;
    if (glms_vec3_distance(at, record->anchor) > 3 || !pod_takes_aim(&game.world->state, seat)) {
        record->anchor = at;
        record->still_ticks = 0;
    }
    record->longest_still_ticks = max_int(record->longest_still_ticks, ++record->still_ticks);
    record->high_ticks += at.z > 3;
}

static void step(void) {
    for (int seat = 0; seat < game.hunter_count; seat++) {
        game.commands[seat] = hunter_drive(&game.hunters[seat], game.world);
        float turn_rad =
            wrap_around(command_angle_rad(game.commands[seat].aim_yaw) - pod_yaw_rad(entity_of(seat)), TAU);
        if (pod_takes_aim(&game.world->state, seat)) {
            game.records[seat].fastest_turn_radps =
                fmaxf(game.records[seat].fastest_turn_radps, fabsf(turn_rad) * TICK_HZ);
        }
        note_place(seat);
    }
    world_step(game.world, game.commands);
    for (int i = 0; i < game.world->events.count; i++) {
        note_event(&game.world->events.items[i]);
    }
}

static void run(float seconds) {
    for (int32_t end = max_int(game.world->state.tick, 0) + (int)(seconds * TICK_HZ);
         game.world->state.tick < end;) {
        step();
    }
}

// Facing east, or west.
static void put(int seat, vec3s at, float east, Frequency frequency) {
    pod_place(game.world, seat, (Pose){orientation_facing(v3(east, 0, 0), v3(0, 0, 1)), at});
    pod_of(seat)->frequency = frequency;
    pod_of(seat)->protected_ticks = 0;
}

static void stage(int ring, Skill skill, vec3s hunter, Frequency own, vec3s dummy, Frequency theirs) {
    mock_spawn(&mock, hunter);
    start_game(staged, 2, ring, false, skill, skill);
    game.hunter_count = 1;
    put(HUNTER, hunter, 1, own);
    put(DUMMY, dummy, -1, theirs);
    run(0);
}

// The dummy fires until it has hit once.
static void wound_hunter(void) {
    const int health = 60;
    pod_of(HUNTER)->health = health;
    for (int tick = 0; tick < TICK_HZ && pod_of(HUNTER)->health == health; tick++) {
        vec3s way = glms_vec3_sub(entity_of(HUNTER)->body.position, entity_of(DUMMY)->body.position);
        game.commands[DUMMY] = (Command){.aim_yaw = command_angle(atan2f(way.y, way.x)),
                                         .aim_pitch = command_angle(atan2f(way.z, hypotf(way.x, way.y))),
                                         .buttons = BUTTON_FIRE};
        step();
    }
    game.commands[DUMMY].buttons = 0;
    assert_true(pod_of(HUNTER)->health < health);
}

static bool is_hidden_from_dummy(Frequency frequency) {
    return court_ray(game.world, frequency, entity_of(DUMMY)->body.position, entity_of(HUNTER)->body.position)
        .found;
}

TEST(it_shifts_to_attack) {
    for (int ring = 3; ring <= 5; ring += 2) {
        mock_room(&mock, 25);
        stage(ring, SKILL_NORMAL, v3(-8, 0, 0), FREQUENCY_RED, v3(8, 0, 0), FREQUENCY_GREEN);
        run(5);
        assert_int_equal(pod_of(HUNTER)->frequency, FREQUENCY_GREEN);
        assert_int_equal(game.records[HUNTER].shifts, 1);
        assert_int_equal(game.records[HUNTER].tags, 1);
    }
}

TEST(it_shifts_to_escape) {
    mock_room(&mock, 25);
    stage(3, SKILL_NORMAL, v3(-8, 0, 0), FREQUENCY_RED, v3(8, 0, 0), FREQUENCY_RED);
    wound_hunter();
    run(2);
    assert_int_not_equal(pod_of(HUNTER)->frequency, FREQUENCY_RED);
    assert_true(entity_of(HUNTER)->body.position.x < -14);
}

TEST(it_escapes_through_a_floor) {
    mock_deck(&mock, FREQUENCY_BLUE);
    stage(3, SKILL_NORMAL, v3(6, 0, 4.5f), FREQUENCY_BLUE, v3(18, 0, 4.5f), FREQUENCY_BLUE);
    wound_hunter();
    run(1);
    assert_int_equal(game.records[HUNTER].shifts, 1);
    assert_between(entity_of(HUNTER)->body.position.z, 0, 2);
}

TEST(it_escapes_through_a_wall) {
    mock_room(&mock, 25);
    mock_block(&mock, FREQUENCY_RED, v3(-12, -25, 0), v3(-11, 25, 4));
    stage(3, SKILL_NORMAL, v3(-8, 0, 0), FREQUENCY_RED, v3(8, 0, 0), FREQUENCY_RED);
    wound_hunter();
    run(2.5f);
    assert_true(is_hidden_from_dummy(FREQUENCY_RED));
}

TEST(it_takes_cover_when_hurt_or_overheated) {
    for (int hurt = 0; hurt < 2; hurt++) {
        mock_room(&mock, 25);
        mock_block(&mock, FREQUENCY_WHITE, v3(-9, 4, 0), v3(-8, 12, 4));
        stage(0, SKILL_NORMAL, v3(-8, 0, 0), FREQUENCY_WHITE, v3(8, 0, 0), FREQUENCY_WHITE);
        if (hurt) {
            wound_hunter();
        } else {
            pod_of(HUNTER)->heat = 1;
            pod_of(HUNTER)->overheated = true;
        }
        run(2);
        assert_true(is_hidden_from_dummy(FREQUENCY_WHITE));
        run(8);
        assert_true(game.records[HUNTER].tags > 0);
    }
}

TEST(it_crosses_a_coloured_bridge_to_a_shot_that_it_hears) {
    mock_bridge(&mock, FREQUENCY_GREEN);
    mock_block(&mock, FREQUENCY_WHITE, v3(16, -10, 0), v3(17, 4, 4));
    stage(3, SKILL_NORMAL, v3(-20, -5, 0), FREQUENCY_RED, v3(22, -5, 0), FREQUENCY_BLUE);
    game.commands[DUMMY].buttons = BUTTON_FIRE;
    run(14);
    assert_true(game.records[HUNTER].tags > 0);
    assert_int_equal(game.records[HUNTER].falls, 0);
}

TEST(it_knows_nothing_of_a_quiet_pod_behind_a_wall_or_behind_its_back) {
    for (int walled = 0; walled < 2; walled++) {
        mock_room(&mock, 25);
        mock_block(&mock, FREQUENCY_WHITE, v3(8, -25, 0), v3(9, 25, 8));
        stage(0, SKILL_HARD, v3(0, 0, 0), FREQUENCY_WHITE, v3(walled ? 15 : -15, 0, 0), FREQUENCY_WHITE);
        run(walled ? 3 : 0.15f);
        assert_int_equal(game.hunters[HUNTER].target, -1);
        game.commands[DUMMY].buttons = BUTTON_FIRE;
        step();
        step();
        assert_true(game.hunters[HUNTER].senses.contacts[DUMMY].latest.tick > 0);
        assert_int_equal(game.records[HUNTER].shots, 0);
    }
}

TEST(a_newcomer_who_stands_still_outlasts_an_easy_one_far_longer_than_a_hard_one) {
    float lasted_s[SKILL_COUNT];
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        mock_room(&mock, 25);
        stage(0, skill, v3(-10, 0, 0), FREQUENCY_WHITE, v3(10, 0, 0), FREQUENCY_WHITE);
        while (pod_is_alive(pod_of(DUMMY)) && game.world->state.tick < 30 * TICK_HZ) {
            step();
        }
        lasted_s[skill] = game.world->state.tick * TICK_S;
        assert_true(game.records[HUNTER].first_hit_tick >= talents[skill].reaction_ticks);
    }
    assert_between(lasted_s[SKILL_EASY], 3.5, 15);
    assert_between(lasted_s[SKILL_HARD], 1, 2);
}

TEST(team_mates_leave_each_other_alone) {
    mock_room(&mock, 25);
    mock_spawn(&mock, v3(0, 0, 0));
    start_game(staged, 3, 3, true, SKILL_HARD, SKILL_HARD);
    put(0, v3(-5, 0, 0), 1, FREQUENCY_RED);
    put(2, v3(5, 0, 0), -1, FREQUENCY_RED);
    run(0);
    pod_of(DUMMY)->dead_ticks = POD_DEAD_TICKS;
    run(2.5f);
    assert_int_equal(game.records[0].shots + game.records[2].shots, 0);
    run(10);
    assert_true(game.records[0].hits + game.records[2].hits > 0);
}

static Record total_of(int first, int stride) {
    Record total = {0};
    for (const Record *record = game.records + first; record < game.records + game.hunter_count;
         record += stride) {
        total.tags += record->tags;
        total.falls += record->falls;
        total.shifts += record->shifts;
        total.overheats += record->overheats;
        total.high_ticks += record->high_ticks;
    }
    return total;
}

TEST(in_any_court_all_land_hits_within_a_minute_and_none_sticks_or_flickers) {
    static const struct {
        int seats, ring, design;
        Skill skill;
    } games[] = {{8, 0, 0, SKILL_NORMAL},
                 {8, 3, 0, SKILL_EASY},
                 {8, 5, 0, SKILL_HARD},
                 {8, 3, 1, SKILL_NORMAL},
                 {2, 0, 0, SKILL_NORMAL}};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Level *level = court_level(35 + i, games[i].design);
        start_game(level, games[i].seats, games[i].ring, false, games[i].skill, games[i].skill);
        run(60);
        for (const Record *record = game.records; record < game.records + games[i].seats; record++) {
            assert_true(record->hits > 0);
            assert_between(record->longest_still_ticks, 0, 10 * TICK_HZ);
            assert_true(record->shortest_dwell_ticks > TICK_HZ);
            assert_between(record->fastest_turn_radps, 1, talents[games[i].skill].turn_radps + 0.3f);
        }
        Record total = total_of(0, 1);
        assert_true(total.tags >= games[i].seats - 1);
        assert_int_equal(total.falls, 0);
        assert_between(total.shifts, games[i].ring > 0, 30 * games[i].seats);
        assert_true(total.high_ticks > 0);
        end_game();
        level_free(level);
    }
}

TEST(hard_ones_beat_easy_ones_in_a_full_court_and_never_overheat) {
    Level *level = court_level(3, 0);
    start_game(level, MAX_SEATS, 3, true, SKILL_HARD, SKILL_EASY);
    run(12);
    assert_true(total_of(0, 2).tags > 3 * total_of(1, 2).tags);
    assert_int_equal(total_of(0, 2).overheats, 0);
    end_game();
    level_free(level);
}

TEST(the_same_game_is_played_the_same_way) {
    uint64_t hashes[2];
    for (int i = 0; i < COUNT_OF(hashes); i++) {
        mock_deck(&mock, FREQUENCY_BLUE);
        start_game(staged, 4, 5, false, SKILL_HARD, SKILL_NORMAL);
        run(10);
        hashes[i] = world_hash(game.world);
    }
    assert_true(hashes[0] == hashes[1]);
}

TEST(an_autopilot_fights_from_what_its_client_knows) {
    ServerDesc server = lan_server_desc(1);
    server.rules.mode = text_find("tag", mode_names, MODE_COUNT);
    server.rules.bots = 7;
    Lan *lan = lan_create(server);
    lan_join_bots(lan, 1, lan_faults(100, 10, 0.05f));
    lan_run_until(lan, PHASE_RACING, 30);
    lan_run(lan, 25);
    assert_true(tag_mode.hud(server_world(lan->server), 0).tally >= 3);
    lan_free(lan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_shifts_to_attack),
        cmocka_unit_test(it_shifts_to_escape),
        cmocka_unit_test(it_escapes_through_a_floor),
        cmocka_unit_test(it_escapes_through_a_wall),
        cmocka_unit_test(it_takes_cover_when_hurt_or_overheated),
        cmocka_unit_test(it_crosses_a_coloured_bridge_to_a_shot_that_it_hears),
        cmocka_unit_test(it_knows_nothing_of_a_quiet_pod_behind_a_wall_or_behind_its_back),
        cmocka_unit_test(a_newcomer_who_stands_still_outlasts_an_easy_one_far_longer_than_a_hard_one),
        cmocka_unit_test(team_mates_leave_each_other_alone),
        cmocka_unit_test(in_any_court_all_land_hits_within_a_minute_and_none_sticks_or_flickers),
        cmocka_unit_test(hard_ones_beat_easy_ones_in_a_full_court_and_never_overheat),
        cmocka_unit_test(the_same_game_is_played_the_same_way),
        cmocka_unit_test(an_autopilot_fights_from_what_its_client_knows),
    };
    staged = court_level(1, 0);
    staged->court = &mock.court;
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    end_game();
    level_free(staged);
    return failed;
}
