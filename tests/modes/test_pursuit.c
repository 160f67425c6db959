#include "bot/bot.h"
#include "modes/modes.h"
#include "sim/chaser.h"
#include "sim/damage.h"
#include "support/session/rig.h"

enum { SABRE = 1 };

static int build_circuit(void **state) {
    *state = level_from_seed(4, THEME_CAMPUS);
    return 0;
}

static int free_circuit(void **state) {
    level_free(*state);
    return 0;
}

static Setup pursuit(int people, int model, Skill skill) {
    Setup setup = {.mode = &time_trial_mode, .laps = 1, .skill = skill, .seat_count = people};
    setup.twists.choices[TWIST_PURSUIT] = 1;
    for (int seat = 0; seat < people; seat++) {
        setup.seats[seat] = (SeatSetup){.car_model = model, .person = true};
    }
    return setup;
}

static int count_hunting(const World *world, int seat) {
    int count = 0;
    for (int i = 0; i < MAX_ENTITIES; i++) {
        count += chaser_hunts(&world->state.entities[i], seat);
    }
    return count;
}

static HudValues hud(const World *world, int seat) {
    return time_trial_mode.hud(world, seat);
}

TEST(skill_sets_the_number_and_every_seat_has_some) {
    Setup setups[] = {pursuit(1, SABRE, SKILL_EASY), pursuit(4, SABRE, SKILL_HARD),
                      pursuit(MAX_SEATS, SABRE, SKILL_HARD), pursuit(1, SABRE, SKILL_HARD)};
    setups[3].twists = (Twists){0};
    const int counts[] = {2, 4, 1, 0};
    for (int i = 0; i < COUNT_OF(setups); i++) {
        World *world = world_create(*state, &setups[i]);
        assert_int_equal(count_hunting(world, setups[i].seat_count - 1), counts[i]);
        world_free(world);
    }
}

TEST(a_scrape_is_harmless_and_no_one_crash_is_the_end) {
    assert_int_equal(damage_after(70, &(Event){.value = 100}), 70);
    assert_between(damage_after(0, &(Event){.value = 600}), 50, 150);
    assert_true(damage_after(0, &(Event){.value = 9000}) < DAMAGE_SMOKES);
    assert_int_equal(damage_after(DAMAGE_WRECKS - 1, &(Event){.value = 600}), DAMAGE_WRECKS);
}

TEST(a_car_or_a_hovercraft_that_stays_put_is_wrecked_once_and_the_round_ends) {
    const int models[] = {SABRE, CAR_MODEL_CAB};
    for (int i = 0; i < COUNT_OF(models); i++) {
        Setup setup = pursuit(1, models[i], SKILL_HARD);
        Match *match = match_create(*state, &setup);
        const World *world = match_world(match);
        int wrecks = 0;
        while (!world->state.over && world->state.tick < 90 * TICK_HZ) {
            match_step(match, NULL);
            wrecks += rig_count_events(world, 0, EVENT_WRECK);
        }
        Standing rows[MAX_SEATS];
        time_trial_mode.standings(world, rows);
        assert_true(world->state.over && hud(world, 0).finished && !rows[0].finished);
        assert_int_equal(wrecks, 1);
        assert_int_equal(rows[0].time_ms, hud(world, 0).wreck_ms);
        assert_int_equal(rows[0].record_ms, 0);
        match_free(match);
    }
}

TEST(those_left_behind_rejoin_out_of_sight_and_a_quick_driver_escapes) {
    Setup setup = pursuit(1, SABRE, SKILL_EASY);
    setup.laps = 2;
    Match *match = match_create(*state, &setup);
    World *world = match_world(match);
    Route route = route_build(*state, world_car_spec(world, 0), SKILL_HARD, WEATHER_DRY, &world->arena);
    Bot bot = bot_create(world, 0, &route);
    const Entity *chaser = &world->state.entities[MAX_SEATS + world->level->track.obstacle_count];
    while (!world->state.over) {
        int32_t resets = chaser->car.resets;
        match_step(match, (Command[MAX_SEATS]){bot_drive(&bot, world)});
        vec3s at = axes_to_local(axes_of(rig_body(world)->orientation),
                                 glms_vec3_sub(chaser->body.position, rig_body(world)->position));
        assert_true(chaser->car.resets == resets || (at.x < 0 && glms_vec3_norm(at) > 40));
    }
    assert_true(chaser->car.resets > 0);
    assert_true(hud(world, 0).best_lap_ms > 0 && hud(world, 0).wreck_ms == 0);
    match_free(match);
}

TEST(a_chaser_passes_through_other_peoples_cars) {
    Setup setup = pursuit(2, SABRE, SKILL_EASY);
    World *world = world_create(*state, &setup);
    rig_hold(world, (Command){0}, 4);
    int index = MAX_SEATS + world->level->track.obstacle_count;
    for (int seat = 1; seat >= 0; seat--) {
        Body *chaser = &world->state.entities[index].body;
        *chaser = world->state.entities[seat].body;
        chaser->velocity = glms_vec3_scale(axes_of(chaser->orientation).forward, 15);
        chaser->position = v3_along(chaser->position, chaser->velocity, -0.4f);
        rig_hold(world, (Command){0}, 1);
        assert_int_equal(hud(world, seat).damage > 0, seat == 0);
    }
    world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(skill_sets_the_number_and_every_seat_has_some),
        cmocka_unit_test(a_scrape_is_harmless_and_no_one_crash_is_the_end),
        cmocka_unit_test(a_car_or_a_hovercraft_that_stays_put_is_wrecked_once_and_the_round_ends),
        cmocka_unit_test(those_left_behind_rejoin_out_of_sight_and_a_quick_driver_escapes),
        cmocka_unit_test(a_chaser_passes_through_other_peoples_cars),
    };
    return cmocka_run_group_tests(tests, build_circuit, free_circuit);
}
