#include "app/screens/editor/relief.h"

#include "core/hash.h"
#include "level/landform.h"
#include "ui/style.h"

#define LEAST_CELL 4.5f
#define LOWLAND_M (-55.0f)
#define HIGHLAND_M 45.0f
#define COLOUR_WATER ((Colour){52, 112, 168, 255})
#define COLOUR_SHORE ((Colour){150, 200, 226, 160})
#define COLOUR_GRID ((Colour){255, 255, 255, 20})
enum { SHORE_POINTS = 96 };

static const struct {
    uint32_t low, high, rock;
} palettes[THEME_COUNT] = {
    [THEME_NIGHT] = {0x1c3450, 0x47688a, 0x5c5880},
    [THEME_ALPINE] = {0x27584a, 0x84a068, 0x7e7c80},
    [THEME_DESERT] = {0x8a5a3c, 0xc8a068, 0x8e5440},
    [THEME_CAMPUS] = {0x35663c, 0x86a858, 0x74845e},
};

typedef struct {
    Relief *relief;
    Painter *painter;
    const Chart *chart;
    const Track *track;
    float cell_m;
} Shading;

static float height_at(const Shading *shading, int column, int row) {
    Relief *relief = shading->relief;
    struct ReliefNode *node = &relief->nodes[row & (RELIEF_CACHE_SIDE - 1)][column & (RELIEF_CACHE_SIDE - 1)];
    if (node->column != column || node->row != row || node->lattice != relief->lattice) {
        vec2s at = v2(column * shading->cell_m, row * shading->cell_m);
        *node = (struct ReliefNode){column, row, relief->lattice,
                                    landform_height(shading->track->terrain_seed, shading->track->theme, at)};
    }
    return node->height_m;
}

static OverlayVertex shaded_vertex(const Shading *shading, int column, int row) {
    vec3s normal = glms_vec3_normalize(
        v3(height_at(shading, column - 1, row) - height_at(shading, column + 1, row),
           height_at(shading, column, row - 1) - height_at(shading, column, row + 1), 2 * shading->cell_m));
    Theme theme = shading->track->theme;
    Colour colour = colour_mix(colour_from_hex(palettes[theme].low), colour_from_hex(palettes[theme].high),
                               ramp(LOWLAND_M, HIGHLAND_M, height_at(shading, column, row)));
    colour = colour_mix(colour, colour_from_hex(palettes[theme].rock), smoothstep(0.9f, 0.75f, normal.z));
    // Lit from the north-west, as maps are, or hills would read as hollows.
    float light = glms_vec3_dot(normal, v3(-0.54f, 0.54f, 0.645f));
    colour = colour_mix(COLOUR_NIGHT, colour, clamp(0.3f + 0.75f * light, 0.3f, 1));
    vec2s at = chart_to_screen(shading->chart, v2(column * shading->cell_m, row * shading->cell_m));
    return painter_vertex(shading->painter, at, colour);
}

static Bounds bounds_shown(const Chart *chart) {
    return (Bounds){chart_to_world(chart, v2(chart->rect.x, rect_bottom(chart->rect))),
                    chart_to_world(chart, v2(rect_right(chart->rect), chart->rect.y))};
}

static void draw_hills(const Shading *shading) {
    Bounds shown = bounds_shown(shading->chart);
    int west = (int)floorf(shown.low.x / shading->cell_m), south = (int)floorf(shown.low.y / shading->cell_m);
    for (int row = south; row * shading->cell_m < shown.high.y; row++) {
        OverlayVertex corners[4] = {shaded_vertex(shading, west, row), shaded_vertex(shading, west, row + 1)};
        for (int column = west; column * shading->cell_m < shown.high.x; column++) {
            corners[2] = shaded_vertex(shading, column + 1, row + 1);
            corners[3] = shaded_vertex(shading, column + 1, row);
            overlay_quad(shading->painter->overlay, corners);
            corners[0] = corners[3];
            corners[1] = corners[2];
        }
    }
}

static void draw_lake(Painter *painter, const Chart *chart, const Lake *lake) {
    vec2s shore[SHORE_POINTS];
    for (int i = 0; i < SHORE_POINTS; i++) {
        vec2s direction = v2(cosf(TAU * i / SHORE_POINTS), sinf(TAU * i / SHORE_POINTS));
        shore[i] = chart_to_screen(
            chart, glms_vec2_add(lake->centre, glms_vec2_scale(direction, lake_reach_m(lake, direction))));
    }
    OverlayVertex middle = painter_vertex(painter, chart_to_screen(chart, lake->centre),
                                          colour_mix(COLOUR_WATER, COLOUR_NIGHT, 0.3f));
    for (int i = 0; i < SHORE_POINTS; i++) {
        overlay_quad(painter->overlay,
                     (OverlayVertex[]){middle, middle, painter_vertex(painter, shore[i], COLOUR_WATER),
                                       painter_vertex(painter, shore[(i + 1) % SHORE_POINTS], COLOUR_WATER)});
    }
    painter_line(painter, shore, SHORE_POINTS, true, 1.5f, COLOUR_SHORE);
}

static void draw_landmarks(Painter *painter, const Chart *chart, const Level *level) {
    for (int i = 0; i < level->landmark_count; i++) {
        Outline outline = landmark_outline(&level->landmarks[i]);
        vec2s corners[LANDMARK_MAX_CORNERS];
        for (int k = 0; k < outline.count; k++) {
            corners[k] = chart_to_screen(chart, outline.corners[outline.count - 1 - k]);
        }
        painter_polygon(painter, corners, outline.count, colour_faded(COLOUR_NIGHT, 0.22f));
        painter_line(painter, corners, outline.count, true, 1, COLOUR_FAINT);
    }
}

static void draw_grid(Painter *painter, const Chart *chart) {
    Bounds shown = bounds_shown(chart);
    Rect rect = chart->rect;
    float grid_m = chart_grid_m(chart);
    for (int column = (int)ceilf(shown.low.x / grid_m); column * grid_m < shown.high.x; column++) {
        float x = chart_to_screen(chart, v2(column * grid_m, 0)).x;
        painter_line(painter, (vec2s[]){v2(x, rect.y), v2(x, rect_bottom(rect))}, 2, false, 1, COLOUR_GRID);
    }
    for (int row = (int)ceilf(shown.low.y / grid_m); row * grid_m < shown.high.y; row++) {
        float y = chart_to_screen(chart, v2(0, row * grid_m)).y;
        painter_line(painter, (vec2s[]){v2(rect.x, y), v2(rect_right(rect), y)}, 2, false, 1, COLOUR_GRID);
    }
}

void relief_draw(Relief *relief, Display *display, const Chart *chart, const Track *track,
                 const Level *level) {
    Painter *painter = display->painter;
    Shading shading = {relief, painter, chart, track, exp2f(ceilf(log2f(LEAST_CELL / chart->scale)))};
    uint64_t lattice_hash = hash_int(hash_int(HASH_START, (int32_t)track->terrain_seed), track->theme);
    lattice_hash = hash_bytes(lattice_hash, &shading.cell_m, sizeof shading.cell_m);
    relief->lattice += lattice_hash != relief->lattice_hash;
    relief->lattice_hash = lattice_hash;

    bool same_land =
        level && level->track.terrain_seed == track->terrain_seed && level->track.theme == track->theme;
    uint64_t picture_hash = hash_bytes(lattice_hash, chart, sizeof *chart) ^ (same_land ? level->hash : 0);
    Viewport pixels = chart_pixels(painter, chart->rect);
    if (picture_hash == relief->picture_hash && still_covers(&relief->still, pixels)) {
        still_show(&relief->still, display->viewport.height);
        return;
    }
    draw_hills(&shading);
    if (same_land && level->terrain.lake.radius_m > 0) {
        draw_lake(painter, chart, &level->terrain.lake);
    }
    if (same_land) {
        draw_landmarks(painter, chart, level);
    }
    draw_grid(painter, chart);
    overlay_flush(painter->overlay);
    still_take(&relief->still, pixels, display->viewport.height);
    relief->picture_hash = picture_hash;
}

void relief_free(Relief *relief) {
    still_free(&relief->still);
}
