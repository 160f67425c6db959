#include "editor/draft.h"

#include "editor/curve.h"
#include "editor/heights.h"

#include <string.h>

enum { BLANK_LAPS = 3 };
static const float same_height_m = 0.05f;

void draft_blank(Draft *draft, uint32_t terrain_seed) {
    *draft = (Draft){.track = {.name = DRAFT_BLANK_NAME,
                               .theme = THEME_ALPINE,
                               .terrain_seed = terrain_seed,
                               .generator_version = TRACK_GENERATOR_VERSION,
                               .laps = BLANK_LAPS}};
}

void draft_adopt(Draft *draft, const Track *track) {
    bool closed = track->closed && track->point_count >= CURVE_LOOP_POINTS;
    draft->track = *track;
    draft->track.closed = closed;
    memset(draft->pins, 0, sizeof draft->pins);
    heights_settle(draft);
    for (int i = 0; i < track->point_count; i++) {
        const TrackPoint *given = &track->points[i], *chosen = &draft->track.points[i];
        curve_smooth(&draft->track, i);
        bool smooth = glms_vec2_eqv(v3_xy(given->handle_in), v3_xy(chosen->handle_in)) &&
                      glms_vec2_eqv(v3_xy(given->handle_out), v3_xy(chosen->handle_out));
        bool grounded = fabsf(given->position.z - chosen->position.z) < same_height_m;
        draft->pins[i] = (smooth ? 0 : PIN_HANDLES) | (grounded ? 0 : PIN_HEIGHT);
    }
    memcpy(draft->track.points, track->points, sizeof track->points);
}

vec3s draft_position(const Draft *draft, Part part) {
    assert(part.kind != PART_NONE);
    if (part.kind == PART_OBSTACLE) {
        return draft->track.obstacles[part.index].position;
    }
    const TrackPoint *point = &draft->track.points[part.index];
    if (part.kind == PART_POINT) {
        return point->position;
    }
    return glms_vec3_add(point->position, part.kind == PART_HANDLE_IN ? point->handle_in : point->handle_out);
}

typedef struct {
    vec2s at;
    Part part;
    float distance_m;
} Nearest;

static void consider(Nearest *nearest, const Draft *draft, Part part) {
    float distance_m = glms_vec2_distance(v3_xy(draft_position(draft, part)), nearest->at);
    if (distance_m < nearest->distance_m) {
        nearest->part = part;
        nearest->distance_m = distance_m;
    }
}

Part draft_pick(const Draft *draft, Part selection, vec2s at, float reach_m) {
    Nearest nearest = {.at = at, .distance_m = reach_m};
    for (int i = 0; i < draft->track.point_count; i++) {
        consider(&nearest, draft, (Part){PART_POINT, i});
    }
    for (int i = 0; i < draft->track.obstacle_count; i++) {
        consider(&nearest, draft, (Part){PART_OBSTACLE, i});
    }
    int selected = part_point(selection);
    if (selected >= 0 && curve_neighbour(&draft->track, selected, -1) >= 0) {
        consider(&nearest, draft, (Part){PART_HANDLE_IN, selected});
    }
    if (selected >= 0 && curve_neighbour(&draft->track, selected, 1) >= 0) {
        consider(&nearest, draft, (Part){PART_HANDLE_OUT, selected});
    }
    return nearest.part;
}
