#include "app/governor.h"

#include "core/maths.h"
#include "core/random.h"
#include "support/check.h"

#define TARGET_S (1.0f / 60)

typedef struct {
    float fixed_s, pixels_s; // the second at full scale
    bool vsync;
} Machine;

typedef struct {
    Governor governor;
    int changes, frames;
    Random random;
} Run;

static void run_for(Run *run, Machine machine, float seconds) {
    run->changes = run->frames = 0;
    for (; seconds > 0; run->frames++) {
        int before = run->governor.scale;
        float frame_s = machine.fixed_s + machine.pixels_s * square(before / 100.0f);
        frame_s *= random_range(&run->random, 0.97f, 1.03f);
        frame_s = machine.vsync ? ceilf(frame_s / TARGET_S) * TARGET_S : frame_s;
        run->governor = governor_after(run->governor, frame_s, TARGET_S, SCALE_LOWEST);
        run->changes += run->governor.scale != before;
        seconds -= frame_s;
    }
}

static Run start(uint32_t seed) {
    return (Run){.governor = governor_at(SCALE_FULL), .random = random_stream(seed, "frames")};
}

TEST(any_machine_settles_near_the_best_scale_and_then_seldom_changes) {
    for (uint32_t seed = 0; seed < 40; seed++) {
        Run run = start(seed);
        Machine machine = {.fixed_s = random_range(&run.random, 0.001f, 0.008f), .vsync = seed % 2};
        machine.pixels_s = random_range(&run.random, 0.004f, 0.06f);
        run_for(&run, machine, 120);
        run_for(&run, machine, 300);
        assert_in_range(run.changes, 0, 6);
        assert_true(run.frames > 300 * 55);
        float best = fminf(100 * sqrtf((TARGET_S - machine.fixed_s) / machine.pixels_s), SCALE_FULL);
        assert_near(run.governor.scale, best, 2.5 * SCALE_STEP);
    }
}

TEST(it_answers_a_heavy_scene_quickly_and_recovers_afterwards) {
    Run run = start(1);
    run_for(&run, (Machine){.pixels_s = 4 * TARGET_S}, 1.5f);
    assert_in_range(run.governor.scale, 45, 50);
    run_for(&run, (Machine){.pixels_s = TARGET_S / 2}, 5);
    assert_int_equal(run.governor.scale, SCALE_FULL);
}

TEST(a_hitch_changes_nothing_and_a_hopeless_machine_stops_at_the_lowest) {
    Run run = start(1);
    for (int i = 0; i < 10; i++) {
        run.governor = governor_after(run.governor, 2, TARGET_S, SCALE_LOWEST);
        run_for(&run, (Machine){.fixed_s = TARGET_S}, 1.2f);
        assert_int_equal(run.governor.scale, SCALE_FULL);
    }
    run_for(&run, (Machine){.fixed_s = 0.1f}, 60);
    assert_int_equal(run.governor.scale, SCALE_LOWEST);
    assert_in_range(run.changes, 1, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_machine_settles_near_the_best_scale_and_then_seldom_changes),
        cmocka_unit_test(it_answers_a_heavy_scene_quickly_and_recovers_afterwards),
        cmocka_unit_test(a_hitch_changes_nothing_and_a_hopeless_machine_stops_at_the_lowest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
