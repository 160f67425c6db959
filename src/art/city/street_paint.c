#include "art/city/street_paint.h"

#include "art/colour.h"

static const uint32_t white = 0xe4e4e0, yellow = 0xf0c038, cycle_lane = 0x3c8474, median = 0xa87058;
static const uint32_t cobbles = 0x94847c, iron = 0x34343c;
// From a junction's mouth.
static const float crossing_from_m = 2.2f, crossing_to_m = 5.6f, stop_line_m = 7, arrows_m = 16;
static const float line_m = 0.16f, dash_gap_m = 9;
// From an avenue's centre line.
static const float median_m = 0.75f, between_lanes_m = 4.4f, cycle_lane_m = 8.1f;
static const float bays_m = 4.4f, bay_length_m = 6;

typedef struct {
    Paver *paver;
    const Frontage *frontage;
    Lod lod;
} Painter;

static void dip(const Painter *painter, uint32_t hex, int coats) {
    paver_dip(painter->paver, colour_from_hex(hex), TEXTURE_NONE, coats * COAT_M);
}

// Each is (along, right).
static void paint_quad(const Painter *painter, vec2s a, vec2s b, vec2s c, vec2s d) {
    const Frontage *side = painter->frontage;
    paver_lay(painter->paver, patch_quad(frontage_point(side, a.x, a.y), frontage_point(side, b.x, b.y),
                                         frontage_point(side, c.x, c.y), frontage_point(side, d.x, d.y)));
}

static void paint_box(const Painter *painter, float from_m, float to_m, float inner_m, float outer_m) {
    if (to_m > from_m) {
        paint_quad(painter, v2(from_m, inner_m), v2(to_m, inner_m), v2(to_m, outer_m), v2(from_m, outer_m));
    }
}

// They are the same from either end, so that the two halves of a centre line meet.
static void paint_dashes(const Painter *painter, vec2s span_m, float gap_m, float length_m, vec2s across_m) {
    int count = (int)((span_m.y - span_m.x) / gap_m);
    for (int i = 0; i < count; i++) {
        float middle_m = lerp(span_m.x, span_m.y, (i + 0.5f) / count);
        paint_box(painter, middle_m - length_m / 2, middle_m + length_m / 2, across_m.x, across_m.y);
    }
}

static void paint_crossing(const Painter *painter, float from_m, float to_m) {
    const float bar_m = 0.6f;
    float half_width_m = street_plans[painter->frontage->street->kind].half_width_m;
    for (int i = 0; (2 * i + 2) * bar_m < half_width_m; i++) {
        paint_box(painter, from_m, to_m, (2 * i + 0.5f) * bar_m, (2 * i + 1.5f) * bar_m);
    }
}

// `turn` is 1 for right, -1 for left and 0 for straight on.
static void paint_arrow(const Painter *painter, float along_m, float right_m, int turn) {
    paint_box(painter, along_m, along_m + 2.8f, right_m - 0.12f, right_m + 0.12f);
    float neck_m = along_m + 2.8f;
    if (turn == 0) {
        vec2s tip = v2(neck_m + 1.9f, right_m);
        paint_quad(painter, v2(neck_m, right_m - 0.5f), v2(neck_m, right_m), v2(neck_m, right_m + 0.5f), tip);
        return;
    }
    float head_m = right_m + turn * 0.55f;
    paint_box(painter, neck_m, neck_m + 0.6f, right_m - turn * 0.12f, head_m);
    paint_quad(painter, v2(neck_m - 0.8f, head_m), v2(neck_m, head_m), v2(neck_m + 1.4f, head_m),
               v2(neck_m + 0.3f, head_m + turn * 0.6f));
}

// Straight on wherever the street carries on, and otherwise to the lane's own side.
static void paint_arrows(const Painter *painter, const City *city) {
    const Frontage *frontage = painter->frontage;
    const Junction *junction = &city->junctions[frontage->ahead];
    bool ways[3] = {0}; // left, on and right
    for (int i = 0; i < junction->street_count; i++) {
        const Street *next = &city->streets[junction->streets[i]];
        vec2s way = glms_vec2_scale(next->direction, next->ends[0] == frontage->ahead ? 1 : -1);
        float sine = glms_vec2_cross(frontage->direction, way);
        ways[1 + (sine < -0.6f) - (sine > 0.6f)] |= next != frontage->street;
    }
    const StreetPlan *plan = &street_plans[frontage->street->kind];
    for (int lane = 0; lane < plan->lane_count; lane++) {
        bool allowed[3] = {lane == 0, true, lane == plan->lane_count - 1};
        for (int way = 0; way < 3; way++) {
            if (ways[way] && allowed[way]) {
                paint_arrow(painter, frontage->to_m - arrows_m - (way != 1) * 1.4f, plan->lanes_m[lane],
                            way - 1);
            }
        }
    }
}

static void paint_avenue(const Painter *painter, vec2s span_m) {
    dip(painter, yellow, 1);
    paint_box(painter, span_m.x, span_m.y, median_m - line_m, median_m);
    paver_dip(painter->paver, colour_from_hex(median), TEXTURE_BRICK, COAT_M);
    paint_box(painter, span_m.x, span_m.y, 0, median_m - line_m);
    dip(painter, cycle_lane, 1);
    paint_box(painter, span_m.x, span_m.y, cycle_lane_m + line_m, cycle_lane_m + 1.45f);
    if (painter->lod < LOD_FAR) {
        dip(painter, white, 1);
        paint_box(painter, span_m.x, span_m.y, cycle_lane_m, cycle_lane_m + line_m);
        paint_dashes(painter, span_m, dash_gap_m, 3.4f,
                     v2(between_lanes_m - line_m / 2, between_lanes_m + line_m / 2));
    }
}

static void paint_side_street(const Painter *painter, vec2s span_m) {
    dip(painter, white, 1);
    if (painter->lod < LOD_FAR) {
        paint_dashes(painter, span_m, 0.7f * dash_gap_m, 2.8f, v2(0, line_m / 2));
        paint_box(painter, span_m.x, span_m.y, bays_m, bays_m + 0.7f * line_m);
    }
    if (painter->lod == LOD_NEAR) {
        paint_dashes(painter, span_m, bay_length_m, line_m, v2(bays_m + 0.7f * line_m, bays_m + 1.6f));
    }
}

static void lay_cobbles(const Painter *painter) {
    const Frontage *frontage = painter->frontage;
    const float gutter_m = 0.25f;
    paver_dip(painter->paver, colour_from_hex(cobbles), TEXTURE_BRICK, COAT_M);
    paint_box(painter, frontage->from_m, frontage->to_m, gutter_m, street_plans[STREET_ALLEY].half_width_m);
    paver_dip(painter->paver, colour_scale(colour_from_hex(cobbles), 0.7f), TEXTURE_ASHLAR, COAT_M);
    paint_box(painter, frontage->from_m, frontage->to_m, 0, gutter_m);
}

// A manhole, a drain, and here and there a repair.
static void lay_ironwork(const Painter *painter, const Parcels *parcels, vec2s span_m) {
    const Frontage *frontage = painter->frontage;
    const StreetPlan *plan = &street_plans[frontage->street->kind];
    Random random =
        random_stream((uint32_t)(frontage->ahead * CITY_MAX_JUNCTIONS + frontage->behind), "ironwork");
    vec2s manhole = frontage_point(frontage, lerp(span_m.x, span_m.y, random_range(&random, 0.05f, 0.3f)),
                                   plan->lanes_m[0]);
    dip(painter, 0x787478, 1);
    paver_lay(painter->paver, patch_disc(manhole, 0.52f, 10));
    paver_dip(painter->paver, colour_from_hex(iron), TEXTURE_GRAVEL, 2 * COAT_M);
    paver_lay(painter->paver, patch_disc(manhole, 0.42f, 10));
    float along_m = lerp(span_m.x, span_m.y, random_range(&random, 0.4f, 0.55f));
    paint_box(painter, along_m, along_m + 0.9f, plan->half_width_m - 0.42f, plan->half_width_m);
    if (span_m.y - span_m.x > 30) {
        paver_dip(painter->paver,
                  colour_scale(parcels->art->road.asphalt, random_range(&random, 0.84f, 0.93f)), TEXTURE_NONE,
                  COAT_M / 2);
        paint_box(painter, along_m - random_range(&random, 2, 6), along_m, plan->lanes_m[0] - 0.7f,
                  plan->lanes_m[0] + 1.2f);
    }
}

void street_paint_lay(Paver *paver, const Parcels *parcels, const Frontage *frontage, Lod lod) {
    const Painter painter = {paver, frontage, lod};
    StreetKind kind = frontage->street->kind;
    if (kind == STREET_ALLEY) {
        lay_cobbles(&painter);
        return;
    }
    bool roomy = frontage->to_m - frontage->from_m > 3 * stop_line_m;
    bool busy_behind = junction_is_busy(parcels->city, frontage->behind);
    bool busy_ahead = junction_is_busy(parcels->city, frontage->ahead);
    vec2s span_m = v2(busy_behind ? frontage->from_m + roomy * stop_line_m : frontage->from_m,
                      busy_ahead ? frontage->to_m - roomy * stop_line_m : frontage->to_m);
    (kind == STREET_AVENUE ? paint_avenue : paint_side_street)(&painter, span_m);
    if (lod == LOD_FAR || !roomy) {
        return;
    }
    dip(&painter, white, 1);
    if (busy_behind) {
        paint_crossing(&painter, frontage->from_m + crossing_from_m, frontage->from_m + crossing_to_m);
    }
    if (busy_ahead) {
        paint_crossing(&painter, frontage->to_m - crossing_to_m, frontage->to_m - crossing_from_m);
        paint_box(&painter, span_m.y, span_m.y + 0.5f, 0, street_plans[kind].half_width_m - 0.45f);
        if (span_m.y - span_m.x > arrows_m) {
            paint_arrows(&painter, parcels->city);
        }
    }
    if (lod == LOD_NEAR) {
        lay_ironwork(&painter, parcels, span_m);
    }
}
