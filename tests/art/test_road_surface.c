#include "art/road_surface.h"
#include "level/nav.h"
#include "support/check.h"

enum { SEEDS = 12 };

typedef struct {
    Level *level;
    ThemeArt art;
    Arena arena;
    Mesh surface, verges; // of the whole lap
} Lap;

static int build_laps(void **state) {
    Lap *laps = *state = test_calloc(SEEDS, sizeof *laps);
    for (int seed = 0; seed < SEEDS; seed++) {
        Lap *lap = &laps[seed];
        *lap = (Lap){.level = level_from_seed(seed, THEME_NIGHT), .art = theme_art_load(THEME_NIGHT)};
        Survey survey = survey_take(lap->level, &lap->art, &lap->arena);
        Markings markings = markings_lay_out(lap->level, &lap->art.road, &lap->arena);
        Stretch whole = {0, lap->level->road.count, 1};
        lap->surface = road_surface_build(&survey, &markings, whole, &lap->arena);
        lap->verges = road_verges_build(&survey, whole, &lap->arena);
    }
    return 0;
}

static int free_laps(void **state) {
    Lap *laps = *state;
    for (int seed = 0; seed < SEEDS; seed++) {
        arena_free(&laps[seed].arena);
        level_free(laps[seed].level);
    }
    test_free(laps);
    return 0;
}

typedef struct {
    int layers;
    float height_m;
    Colour colour;
} Sighting;

// What lies at a place, seen from above. Faces that are turned away do not count.
static Sighting look_down(const Mesh *mesh, vec3s at) {
    Sighting seen = {0};
    for (int i = 0; i < mesh->index_count; i += 3) {
        const Vertex *first = &mesh->vertices[mesh->indices[i]];
        vec3s p = glms_vec3_sub(at, first->position);
        if (fabsf(p.x) > 10 || fabsf(p.y) > 10) {
            continue;
        }
        vec3s b = glms_vec3_sub(mesh->vertices[mesh->indices[i + 1]].position, first->position);
        vec3s c = glms_vec3_sub(mesh->vertices[mesh->indices[i + 2]].position, first->position);
        float area = b.x * c.y - b.y * c.x;
        float u = p.x * c.y - p.y * c.x;
        float v = b.x * p.y - b.y * p.x;
        if (area > 0 && u >= 0 && v >= 0 && u + v < area) {
            seen = (Sighting){seen.layers + 1, first->position.z + (u * b.z + v * c.z) / area, first->colour};
        }
    }
    return seen;
}

static bool is_painted(const Lap *lap, vec3s at) {
    return look_down(&lap->surface, at).colour.r == lap->art.road.paint.r;
}

TEST(the_chequered_line_begins_where_the_lap_is_timed) {
    const Lap *laps = *state;
    for (const Lap *lap = laps; lap < laps + SEEDS; lap++) {
        const Gate *gate = &lap->level->gates[0];
        int white = 0;
        for (int i = 0; i < 40; i++) {
            vec3s on_line = v3_along(gate->centre, gate->axes.left, (i - 19.5f) * 0.2f);
            assert_false(is_painted(lap, v3_along(on_line, gate->axes.forward, -0.01f)));
            white += is_painted(lap, v3_along(on_line, gate->axes.forward, 0.01f));
        }
        assert_between(white, 16, 24);
    }
}

TEST(every_slot_of_the_grid_has_a_bar_ahead_of_it) {
    const Lap *laps = *state;
    for (const Lap *lap = laps; lap < laps + SEEDS; lap++) {
        for (int slot = 0; slot < LEVEL_GRID_SLOTS; slot++) {
            Pose pose = lap->level->grid[slot];
            assert_false(is_painted(lap, v3_along(pose.position, axes_of(pose.orientation).forward, 0.3f)));
            assert_true(is_painted(lap, v3_along(pose.position, axes_of(pose.orientation).forward, 2.72f)));
        }
    }
}

TEST(road_and_verges_are_one_layer_at_the_height_that_is_driven_on) {
    const Lap *laps = *state;
    Random random = random_stream(1, "test");
    for (const Lap *lap = laps; lap < laps + SEEDS; lap++) {
        for (int i = 0; i < 150; i++) {
            RoadSample sample = road_at(&lap->level->road, random_range(&random, -60, i < 50 ? 5 : 4500));
            float offset_m = random_range(&random, -0.98f, 0.98f) * (sample.half_width_m + ROAD_VERGE_M);
            vec3s at = v3_along(sample.centre, sample.axes.left, offset_m);
            Sighting road = look_down(&lap->surface, at);
            Sighting verge = look_down(&lap->verges, at);
            assert_int_equal(road.layers + verge.layers, 1);
            assert_near(road.height_m + verge.height_m, at.z, 0.03);
        }
    }
}

TEST(kerbs_are_painted_where_the_road_has_them) {
    const Lap *laps = *state;
    const Road *road = &laps[0].level->road;
    int kerbs = 0;
    for (int i = 0; i < road->count; i += 3) {
        RoadSample sample = road_at(road, (i + 0.25f) * road->spacing_m);
        for (Side side = 0; side < SIDE_COUNT; side++) {
            float offset_m = (side == SIDE_LEFT ? 1 : -1) * (sample.half_width_m + ROAD_KERB_M / 2);
            Sighting seen = look_down(&laps[0].surface, v3_along(sample.centre, sample.axes.left, offset_m));
            assert_int_equal(seen.colour.r == laps[0].art.road.kerb.r, road->samples[i].kerb[side]);
            kerbs += seen.layers;
        }
    }
    assert_true(kerbs > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_chequered_line_begins_where_the_lap_is_timed),
        cmocka_unit_test(every_slot_of_the_grid_has_a_bar_ahead_of_it),
        cmocka_unit_test(road_and_verges_are_one_layer_at_the_height_that_is_driven_on),
        cmocka_unit_test(kerbs_are_painted_where_the_road_has_them),
    };
    return cmocka_run_group_tests(tests, build_laps, free_laps);
}
