// A track as it is being edited. Unlike a finished one it may have any number of points, from none.
#pragma once

#include "level/track.h"

// What the player has decided about a point. The editor looks after the rest.
enum { PIN_HANDLES = 1 << 0, PIN_HEIGHT = 1 << 1 };

typedef struct {
    Track track;
    uint8_t pins[TRACK_MAX_POINTS];
} Draft;

typedef enum { PART_NONE, PART_POINT, PART_HANDLE_IN, PART_HANDLE_OUT, PART_OBSTACLE } PartKind;

// Something that can be selected and dragged. A handle has its point's index.
typedef struct {
    PartKind kind;
    int index;
} Part;

// The point that it is or belongs to, or -1.
static inline int part_point(Part part) {
    return part.kind == PART_NONE || part.kind == PART_OBSTACLE ? -1 : part.index;
}

#define DRAFT_BLANK_NAME "New track"
void draft_blank(Draft *draft, uint32_t terrain_seed);
// Changes no number. Whatever the editor would not have chosen by itself is pinned.
void draft_adopt(Draft *draft, const Track *track);
vec3s draft_position(const Draft *draft, Part part);

// The nearest part within `reach_m`, seen from above. Only the selected point shows its handles.
Part draft_pick(const Draft *draft, Part selection, vec2s at, float reach_m);

// Edits keep to centimetres, so that a saved file is pleasant to read.
static inline float tidy(float value) {
    return (float)(round(value * 100.0) / 100) + 0.0f; // the sum turns -0 into 0
}

static inline vec3s tidy_vector(vec3s v) {
    return v3(tidy(v.x), tidy(v.y), tidy(v.z));
}

// And to ten-thousandths of a radian.
static inline float tidy_angle(float angle_rad) {
    return (float)(round(angle_rad * 1e4) / 1e4) + 0.0f;
}
