#include "level/court/nav_walk.h"

static const float flush_m = 0.15f;

static Footing footing_in(const NavGrid *grid, int first, float height_m, Band band) {
    Footing footing = {band, 0, -INFINITY};
    float reach_m = height_m + nav_grid_step_m(grid);
    for (int index = first; index; index = grid->spans[index].next) {
        const Span *span = &grid->spans[index];
        if (!(span->solid & band) || span->low_m > reach_m || span->high_m < footing.height_m - flush_m) {
            continue;
        }
        if (span->high_m > footing.height_m + flush_m) {
            footing = (Footing){0, 0, span->high_m};
        }
        footing.band |= span->solid & band;
        footing.open |= span->high_m <= reach_m ? span->open & band : 0;
    }
    return footing;
}

static int column_at(const NavGrid *grid, vec2s at) {
    return nav_grid_first(grid, nav_grid_column(grid, at.x), nav_grid_row(grid, at.y));
}

Footing nav_footing(const NavGrid *grid, vec3s at, Band band) {
    return footing_in(grid, column_at(grid, v3_xy(at)), at.z, band);
}

Band nav_roomy(const NavGrid *grid, vec3s at, int reach, Band band) {
    static const int corners[][2] = {{1, 1}, {-1, -1}, {-1, 1}, {1, -1}};
    int column = nav_grid_column(grid, at.x), row = nav_grid_row(grid, at.y);
    for (int i = 0; i < COUNT_OF(corners) && band; i++) {
        Band open = 0;
        int index = nav_grid_first(grid, column + reach * corners[i][0], row + reach * corners[i][1]);
        for (; index; index = grid->spans[index].next) {
            const Span *span = &grid->spans[index];
            open |= fabsf(span->high_m - at.z) <= flush_m + reach * nav_grid_step_m(grid) ? span->open : 0;
        }
        band &= open;
    }
    return band;
}

// In the air it keeps its height, and it may not come down again on the level that it left.
static void take_step(const NavGrid *grid, int first, bool last, Walk *walk) {
    Footing footing = footing_in(grid, first, walk->height_m, walk->arrived);
    while (footing.open == 0 && footing.band != walk->arrived && footing.height_m > walk->height_m) {
        walk->arrived &= ~footing.band;
        footing = footing_in(grid, first, walk->height_m, walk->arrived);
    }
    bool in_the_air = footing.height_m < walk->height_m - nav_grid_step_m(grid);
    if (in_the_air && !last) {
        walk->dropped = true;
        return;
    }
    walk->settled &= ~(walk->arrived & ~footing.band);
    walk->arrived = walk->dropped && !in_the_air ? 0 : footing.open;
    walk->dropped |= in_the_air;
    walk->height_m = footing.height_m;
}

Walk nav_walk(const NavGrid *grid, vec3s from, vec2s to, Band band) {
    Walk walk = {.arrived = band, .settled = band, .height_m = from.z};
    vec2s way = glms_vec2_sub(to, v3_xy(from));
    int steps = 1 + (int)(fmaxf(fabsf(way.x), fabsf(way.y)) / grid->cell_m - 0.01f);
    for (int step = 1; step <= steps && walk.arrived; step++) {
        float share = (float)step / steps;
        take_step(grid, column_at(grid, v2(from.x + way.x * share, from.y + way.y * share)), step == steps,
                  &walk);
    }
    return walk;
}

bool nav_is_clear(const NavGrid *grid, vec3s from, vec3s to, Frequency frequency) {
    Walk walk = nav_walk(grid, from, v3_xy(to), band_of(frequency));
    return walk.arrived && !walk.dropped && fabsf(walk.height_m - to.z) < 2 * nav_grid_step_m(grid);
}
