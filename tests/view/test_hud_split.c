#include "view/hud/hud.h"

#include "level/ring.h"
#include "modes/modes.h"
#include "support/session/rig.h"

static Hud hud;

static Match *trial_on_a_ring(void) {
    static Track track;
    ring_track(&track, 90, 0);
    Setup setup = rig_setup(0, 1, SKILL_NORMAL, 4);
    setup.mode = &time_trial_mode;
    Match *match = match_create(level_build(&track), &setup);
    hud_start(&hud, match_world(match), 0);
    return match;
}

static void free_trial(Match *match) {
    Level *level = (Level *)match_world(match)->level;
    match_free(match);
    level_free(level);
}

// Returns the live split as it last stood in the lap.
static float drive_lap(Match *match) {
    const World *world = match_world(match);
    float gap_ms = NAN;
    do {
        gap_ms = hud.split.live ? hud.split.gap_ms : gap_ms;
        match_step(match, NULL);
        hud_advance(&hud, world, TICK_S);
        for (int i = 0; i < world->events.count; i++) {
            hud_hear(&hud, world, &world->events.items[i]);
        }
    } while (rig_count_events(world, 0, EVENT_LAP) == 0);
    return gap_ms;
}

static const LapTrace *steady_lap(const Level *level, int32_t lap_ms) {
    static LapTrace trace;
    trace = (LapTrace){0};
    for (int32_t ms = 0; ms < lap_ms; ms += 100) {
        lap_trace_add(&trace, level, level->road.length_m * ms / lap_ms, ms);
    }
    lap_trace_finish(&trace, level, lap_ms);
    return &trace;
}

TEST(the_live_split_arrives_at_the_gap_between_the_laps) {
    Match *match = trial_on_a_ring();
    assert_true(isnan(drive_lap(match)));
    assert_true(hud.award.record);
    assert_int_equal(hud_take_cue(&hud), CUE_RECORD);
    assert_int_equal(hud_take_cue(&hud), CUE_COUNT);
    int32_t first_ms = hud.award.lap_ms;
    float gap_ms = drive_lap(match);
    assert_near(gap_ms, hud.award.lap_ms - first_ms, 5);
    free_trial(match);
}

TEST(the_better_of_a_stored_lap_and_the_sessions_is_the_one_to_beat) {
    Match *match = trial_on_a_ring();
    const Level *level = match_world(match)->level;
    hud_set_record(&hud, steady_lap(level, 60000));
    assert_near(lap_trace_ms(&hud.split.best, level, level->road.length_m / 4), 15000, 2);
    assert_true(drive_lap(match) < -20000 && hud.award.record);
    hud_set_record(&hud, steady_lap(level, 59000));
    assert_int_equal(hud.split.best.lap_ms, hud.award.lap_ms);
    hud_set_record(&hud, steady_lap(level, 10000));
    float gap_ms = drive_lap(match);
    assert_near(gap_ms, hud.award.lap_ms - 10000, 20);
    assert_false(hud.award.record);
    free_trial(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_live_split_arrives_at_the_gap_between_the_laps),
        cmocka_unit_test(the_better_of_a_stored_lap_and_the_sessions_is_the_one_to_beat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
