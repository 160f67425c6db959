#include "support/check.h"

#include "core/arena.h"
#include "core/random.h"
#include "render/horizon.h"

enum { SOLIDS = 40, MOST_CORNERS = 7, STEPS = 4 };

static const vec2s slab[] = {{{20, -30}}, {{30, -30}}, {{30, 30}}, {{20, 30}}};

TEST(a_wall_hides_only_what_is_behind_it_and_under_its_skyline) {
    Arena arena = {0};
    Horizon *horizon = ARENA_NEW(&arena, Horizon);
    const vec3s half = v3(2, 2, 2);
    assert_false(horizon_hides(horizon, (WorldBox){v3(100, 0, 2), half}));
    horizon_add(horizon, v3(0, 0, 2), (Occluder){slab, COUNT_OF(slab), 12});
    assert_true(horizon_hides(horizon, (WorldBox){v3(100, 0, 2), half}));
    assert_true(horizon_hides(horizon, (WorldBox){v3(100, 0, 45), half}));
    assert_false(horizon_hides(horizon, (WorldBox){v3(100, 0, 52), half}));
    assert_false(horizon_hides(horizon, (WorldBox){v3(15, 0, 2), half}));
    assert_false(horizon_hides(horizon, (WorldBox){v3(100, 150, 2), half}));
    assert_false(horizon_hides(horizon, (WorldBox){v3(-100, 0, 2), half}));

    horizon->occluder_count = 0;
    horizon_add(horizon, v3(25, 0, 2), (Occluder){slab, COUNT_OF(slab), 12});
    assert_false(horizon_hides(horizon, (WorldBox){v3(100, 0, 2), half}));
    arena_free(&arena);
}

static bool blocks(Occluder solid, vec3s eye, vec3s point) {
    vec3s run = glms_vec3_sub(point, eye);
    float enters = 0, leaves = 1;
    for (int i = 0; i < solid.count; i++) {
        vec2s side = glms_vec2_sub(solid.corners[(i + 1) % solid.count], solid.corners[i]);
        float depth = glms_vec2_cross(side, glms_vec2_sub(v3_xy(eye), solid.corners[i]));
        float rate = glms_vec2_cross(side, v3_xy(run));
        enters = rate > 0 ? fmaxf(enters, -depth / rate) : enters;
        leaves = rate < 0 ? fminf(leaves, -depth / rate) : leaves;
    }
    return enters <= leaves && eye.z + fminf(run.z * enters, run.z * leaves) <= solid.top_m;
}

static bool any_point_shows(const Occluder *solids, vec3s eye, WorldBox box) {
    for (int i = 0; i < STEPS * STEPS * STEPS; i++) {
        const int steps[3] = {i % STEPS, i / STEPS % STEPS, i / (STEPS * STEPS)};
        vec3s point = box.centre;
        for (int axis = 0; axis < 3; axis++) {
            point.raw[axis] += box.half_size.raw[axis] * (2.0f * steps[axis] / (STEPS - 1) - 1);
        }
        bool blocked = false;
        for (int solid = 0; solid < SOLIDS && !blocked; solid++) {
            blocked = blocks(solids[solid], eye, point);
        }
        if (!blocked) {
            return true;
        }
    }
    return false;
}

static vec3s somewhere(Random *random, float reach_m, float highest_m) {
    float x = random_range(random, -reach_m, reach_m), y = random_range(random, -reach_m, reach_m);
    return v3(x, y, random_range(random, 1, highest_m));
}

static Occluder some_solid(Random *random, vec2s corners[MOST_CORNERS]) {
    vec3s top = somewhere(random, 150, 60);
    int count = 3 + random_below(random, MOST_CORNERS - 2);
    float radius_m = random_range(random, 5, 30), turn_rad = random_range(random, 0, TAU);
    for (int i = 0; i < count; i++) {
        float angle = turn_rad + TAU * i / count;
        corners[i] = v2(top.x + radius_m * cosf(angle), top.y + radius_m * sinf(angle));
    }
    return (Occluder){corners, count, top.z};
}

TEST(rays_reach_nothing_that_it_hides_and_it_finds_most_of_what_they_miss) {
    Arena arena = {0};
    Horizon *horizon = ARENA_NEW(&arena, Horizon);
    int found = 0, truly_hidden = 0;
    for (uint32_t seed = 0; seed < 40; seed++) {
        Random random = random_stream(seed, "horizon");
        vec3s eye = somewhere(&random, 100, seed % 4 ? 5 : 80);
        vec2s corners[SOLIDS][MOST_CORNERS];
        Occluder solids[SOLIDS];
        horizon->occluder_count = 0;
        for (int i = 0; i < SOLIDS; i++) {
            solids[i] = some_solid(&random, corners[i]);
            horizon_add(horizon, eye, solids[i]);
        }
        for (int i = 0; i < 200; i++) {
            WorldBox box = {.centre = somewhere(&random, 400, 50)};
            box.half_size = glms_vec3_abs(somewhere(&random, i % 2 ? 25 : 1, 15));
            bool hidden = horizon_hides(horizon, box), shows = any_point_shows(solids, eye, box);
            assert_false(hidden && shows);
            found += hidden;
            truly_hidden += !shows;
        }
    }
    assert_between((double)found / truly_hidden, 0.6, 1);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_hides_only_what_is_behind_it_and_under_its_skyline),
        cmocka_unit_test(rays_reach_nothing_that_it_hides_and_it_finds_most_of_what_they_miss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
