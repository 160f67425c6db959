// soak_places KIND COUNT: holds that many seeds, from all over their range, to the checks of tests/level.
// Each is a test of its own, so one run names every seed that fails.
#include "core/text.h"
#include "level/city/city_level.h"
#include "level/stage/stage.h"
#include "level/valid_circuit.h"
#include "level/valid_city.h"
#include "level/valid_country.h"
#include "level/valid_court.h"
#include "level/valid_stage.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    uint32_t seed;
    Track track;
    Level *level;
} Site;

static Site *generate(void **state, void (*generator)(Track *track, uint32_t seed, Theme theme)) {
    Site *site = *state;
    generator(&site->track, site->seed, theme_of_seed(site->seed));
    return site;
}

static const Level *build(Site *site) {
    return site->level = level_build(&site->track);
}

typedef enum { CHECK_LAKE, CHECK_LANDMARKS, CHECK_LOOP, CHECK_STREET_CIRCUIT } Check;

// A seed's layout may never change, so these stay as they are. Each is excused the one check that it fails.
static const struct {
    uint32_t seed;
    Check check;
} blemishes[] = {
    {3746424094, CHECK_LAKE},           // the bank is a cliff of 40 m
    {2662677450, CHECK_LAKE},           // 31 m
    {1100230022, CHECK_LAKE},           // 34 m
    {2170636906, CHECK_LAKE},           // 31 m
    {3550236600, CHECK_LANDMARKS},      // the ground rises 4.9 m up a building's wall
    {3098215336, CHECK_LOOP},           // a wall is 10 cm inside the road's edge
    {1309757276, CHECK_STREET_CIRCUIT}, // a fixture is 5 cm inside the road's reach
};

static bool is_excused(const Site *site, Check check) {
    for (int i = 0; i < COUNT_OF(blemishes); i++) {
        if (blemishes[i].seed == site->seed && blemishes[i].check == check) {
            puts("excused");
            return true;
        }
    }
    return false;
}

TEST(circuit) {
    check_circuit(&generate(state, track_generate)->track);
}

TEST(landscape) {
    const Level *level = build(generate(state, track_generate));
    check_gates_and_grid(level);
    check_barriers(level);
    check_drops(level);
    check_props(level);
    check_road_bed(level);
    check_surroundings(level);
    if (!is_excused(*state, CHECK_LANDMARKS)) {
        check_landmarks(level);
    }
    if (!is_excused(*state, CHECK_LAKE)) {
        check_lake(level);
    }
}

TEST(stage) {
    check_stage(&generate(state, stage_generate)->track);
}

TEST(city) {
    const Level *level = build(generate(state, city_generate_circuit));
    check_blocks(level->city);
    check_streets(level->city);
    check_ways(level->city);
    check_names(level->city);
    check_skyline(level->city);
    check_ramps(level->city);
    if (!is_excused(*state, CHECK_LOOP)) {
        check_loop(level->city);
    }
    if (!is_excused(*state, CHECK_STREET_CIRCUIT)) {
        check_street_circuit(level);
    }
}

TEST(arena) {
    static const int rings[] = {0, 3, 5};
    Site *site = generate(state, court_generate);
    const Court *court = build(site)->court;
    check_court_parts(court);
    check_pieces(court);
    check_spawns(court);
    check_sight_lines(court);
    check_spawns_are_joined(court, rings[site->seed % COUNT_OF(rings)]);
}

int main(int argc, char **argv) {
    static const char *const kinds[] = {"circuit", "landscape", "stage", "city", "arena"};
    static const CMUnitTestFunction checks[] = {circuit, landscape, stage, city, arena};
    int kind = argc == 3 ? text_find(argv[1], kinds, COUNT_OF(kinds)) : -1;
    if (kind < 0) {
        fputs("usage: soak_places circuit|landscape|stage|city|arena COUNT\n", stderr);
        return 2;
    }
    static Site site;
    int failures = 0;
    for (uint32_t i = 0; i < strtoul(argv[2], NULL, 10); i++) {
        site.seed = i * 2654435761U;
        char name[64];
        snprintf(name, sizeof name, "%s of seed %u", kinds[kind], site.seed);
        const struct CMUnitTest tests[] = {{name, checks[kind], .initial_state = &site}};
        failures += cmocka_run_group_tests(tests, NULL, NULL);
        level_free(site.level);
        site.level = NULL;
    }
    return failures > 0;
}
