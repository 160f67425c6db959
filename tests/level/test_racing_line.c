#include "level/racing_line.h"
#include "level/ring.h"
#include "support/check.h"

static Track track;

static double bending(const Road *road, const float *offsets_m) {
    double sum = 0;
    for (int i = !road->closed; i < road->count - !road->closed; i++) {
        double x[3];
        double y[3];
        for (int j = 0; j < 3; j++) {
            int index = road_index(road, i + j - 1);
            const RoadSample *sample = &road->samples[index];
            x[j] = sample->centre.x + (double)sample->axes.left.x * offsets_m[index];
            y[j] = sample->centre.y + (double)sample->axes.left.y * offsets_m[index];
        }
        double turn = remainder(atan2(y[2] - y[1], x[2] - x[1]) - atan2(y[1] - y[0], x[1] - x[0]), 2 * M_PI);
        sum += 2 * turn * turn / (hypot(x[1] - x[0], y[1] - y[0]) + hypot(x[2] - x[1], y[2] - y[1]));
    }
    return sum;
}

TEST(the_line_round_a_ring_is_its_widest_circle) {
    ring_track(&track, 80, 0);
    Arena arena = {0};
    Road road;
    road_build(&road, &track, &arena);
    const float *offsets_m = racing_line_solve(&road, &arena);
    for (int i = 0; i < road.count; i++) {
        assert_near(offsets_m[i], RACING_LINE_MARGIN_M - 6, 0.01);
    }
    arena_free(&arena);
}

// Bends the line aside by `push_m` round one sample, as far as the edges let it.
static void nudge(const Road *road, const float *offsets_m, int middle, int reach, float push_m, float *out) {
    for (int i = 0; i < road->count; i++) {
        const RoadSample *sample = &road->samples[i];
        float away = fabsf(wrap_around(i - middle, road->count));
        out[i] = clamp(offsets_m[i] + push_m * smoothstep(reach, 0, away),
                       -racing_line_limit_m(sample, SIDE_RIGHT), racing_line_limit_m(sample, SIDE_LEFT));
    }
}

TEST(the_line_stays_inside_the_edges_and_no_nudge_improves_it) {
    for (uint32_t seed = 1; seed <= 3; seed++) {
        track_generate(&track, seed, THEME_NIGHT);
        Arena arena = {0};
        Road road;
        road_build(&road, &track, &arena);
        const float *offsets_m = racing_line_solve(&road, &arena);
        float *other_m = ARENA_ARRAY(&arena, float, road.count);
        double best = bending(&road, offsets_m);
        assert_between(best / bending(&road, other_m), 0.3, 0.8);
        for (int i = 0; i < road.count; i++) {
            bool kerb = road.samples[i].kerb[offsets_m[i] > 0 ? SIDE_LEFT : SIDE_RIGHT];
            float margin_m = kerb ? RACING_LINE_KERB_MARGIN_M : RACING_LINE_MARGIN_M;
            assert_between(road.samples[i].half_width_m - fabsf(offsets_m[i]), margin_m - 0.001, 8);
        }
        for (int i = 0; i < road.count; i += 7) {
            nudge(&road, offsets_m, i, 10 + i % 50, i % 2 ? 0.05f : -0.05f, other_m);
            assert_between(bending(&road, other_m) / best, 1 - 1e-6, 2);
        }
        arena_free(&arena);
    }
}

TEST(the_line_of_an_open_road_ignores_the_gap_between_its_ends) {
    track_generate(&track, 2, THEME_NIGHT);
    track.closed = false;
    track.point_count /= 2;
    Arena arena = {0};
    Road road;
    road_build(&road, &track, &arena);
    const float *offsets_m = racing_line_solve(&road, &arena);
    float *other_m = ARENA_ARRAY(&arena, float, road.count);
    double best = bending(&road, offsets_m);
    assert_between(best / bending(&road, other_m), 0.2, 0.8);
    for (int i = 0; i < road.count; i += 7) {
        assert_between(fabsf(offsets_m[i]), 0, road.samples[i].half_width_m - 0.5);
        nudge(&road, offsets_m, i, 10 + i % 50, i % 2 ? 0.05f : -0.05f, other_m);
        assert_between(bending(&road, other_m) / best, 1 - 1e-6, 2);
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_line_round_a_ring_is_its_widest_circle),
        cmocka_unit_test(the_line_stays_inside_the_edges_and_no_nudge_improves_it),
        cmocka_unit_test(the_line_of_an_open_road_ignores_the_gap_between_its_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
