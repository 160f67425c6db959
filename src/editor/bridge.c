#include "editor/bridge.h"

#include "editor/edits.h"
#include "editor/heights.h"
#include "level/landform.h"

// A shallow crossing is a long one, and needs more height in the middle to have enough at its ends.
static const float rises_m[] = {TRACK_BRIDGE_CLEARANCE_M + 2, TRACK_BRIDGE_CLEARANCE_M + 5,
                                TRACK_BRIDGE_CLEARANCE_M + 9};
static const float ramp_m = 190, near_enough_m = 12, same_crossing_m = 40;

// The point that lies at a place on the road, which is added if there is none.
static Part point_at(Draft *draft, CurvePlace place) {
    for (int end = 0; end < 2; end++) {
        int index = (place.span + end) % draft->track.point_count;
        if (glms_vec3_distance(draft->track.points[index].position, place.centre) < near_enough_m) {
            return (Part){PART_POINT, index};
        }
    }
    return edit_insert(draft, place);
}

// The two stretches pass through the same spot, so only the distance along the road tells them apart.
static CurvePlace place_along(const Track *track, float distance_m) {
    enum { STEPS_PER_SPAN = 256 };
    CurvePlace place = curve_at(track, 0, 0);
    for (int step = 1; step < curve_span_count(track) * STEPS_PER_SPAN && distance_m > 0; step++) {
        CurvePlace next =
            curve_at(track, step / STEPS_PER_SPAN, (float)(step % STEPS_PER_SPAN) / STEPS_PER_SPAN);
        distance_m -= glms_vec3_distance(place.centre, next.centre);
        place = next;
    }
    return place;
}

static void free_ramp(Draft *draft, int deck, int under, int step) {
    const Track *track = &draft->track;
    float walked_m = 0;
    for (int point = deck, next; (next = curve_neighbour(track, point, step)) >= 0; point = next) {
        walked_m += curve_span_length_m(track, step > 0 ? point : next);
        if (walked_m > ramp_m || next == under) {
            return;
        }
        draft->pins[next] &= ~PIN_HEIGHT;
    }
}

static const TrackFault *next_crossing(const TrackFaults *faults, const TrackFault *from) {
    for (; from < faults->items + faults->count; from++) {
        if (from->kind == FAULT_CROSSING) {
            return from;
        }
    }
    return NULL;
}

static bool crosses_near(const TrackFaults *faults, vec3s at) {
    for (const TrackFault *fault = faults->items; (fault = next_crossing(faults, fault)); fault++) {
        if (glms_vec2_distance(v3_xy(fault->position), v3_xy(at)) < same_crossing_m) {
            return true;
        }
    }
    return false;
}

static Part lift_over(Draft *draft, const TrackFault *crossing) {
    Track *track = &draft->track;
    Part first = point_at(draft, place_along(track, (crossing->from_m + crossing->to_m) / 2));
    int count = track->point_count;
    CurvePlace other = place_along(track, crossing->other_m);
    Part second = point_at(draft, other);
    first.index += track->point_count > count && second.index <= first.index;
    if (first.kind == PART_NONE || second.kind == PART_NONE || first.index == second.index) {
        return (Part){0};
    }
    bool first_is_higher = track->points[first.index].position.z > track->points[second.index].position.z;
    int deck = first_is_higher ? first.index : second.index, under = first.index + second.index - deck;
    free_ramp(draft, deck, under, -1);
    free_ramp(draft, deck, under, 1);
    draft->pins[under] |= PIN_HEIGHT;
    for (int i = 0; i < COUNT_OF(rises_m); i++) {
        edit_height(draft, deck, track->points[under].position.z + rises_m[i], 0);
        TrackFaults faults;
        track_find_faults(track, &faults);
        if (!crosses_near(&faults, crossing->position)) {
            return (Part){PART_POINT, deck};
        }
    }
    return (Part){0};
}

Part bridge_build(Draft *draft, const TrackFault *crossing) {
    assert(crossing->kind == FAULT_CROSSING);
    Arena scratch = {0};
    Draft *attempt = ARENA_NEW(&scratch, Draft);
    *attempt = *draft;
    Part deck = lift_over(attempt, crossing);
    if (deck.kind != PART_NONE) {
        *draft = *attempt;
    }
    arena_free(&scratch);
    return deck;
}

// Returns whether it built one.
static bool rebuild_one(Draft *draft, const TrackFaults *before) {
    TrackFaults faults;
    track_find_faults(&draft->track, &faults);
    for (const TrackFault *fault = faults.items; (fault = next_crossing(&faults, fault)); fault++) {
        if (!crosses_near(before, fault->position) && bridge_build(draft, fault).kind != PART_NONE) {
            return true;
        }
    }
    return false;
}

static float mean_rise_m(const Track *track, uint32_t terrain_seed) {
    float sum_m = 0;
    for (int i = 0; i < track->point_count; i++) {
        vec2s at = v3_xy(track->points[i].position);
        sum_m += landform_lie(terrain_seed, at) - landform_lie(track->terrain_seed, at);
    }
    return tidy(sum_m / max_int(track->point_count, 1));
}

void bridge_move_to_terrain(Draft *draft, uint32_t terrain_seed, int kept_pins) {
    Arena scratch = {0};
    Track *track = &draft->track, *before = ARENA_NEW(&scratch, Track);
    *before = *track;
    float rise_m = mean_rise_m(track, terrain_seed);
    track->terrain_seed = terrain_seed;
    for (int i = 0; i < track->point_count; i++) {
        draft->pins[i] &= kept_pins | PIN_HANDLES;
        float *height_m = &track->points[i].position.z;
        *height_m = clamp(*height_m + rise_m, -TRACK_FURTHEST_M, TRACK_FURTHEST_M);
    }
    heights_settle(draft);
    for (int i = 0; i < track->obstacle_count && curve_span_count(track) > 0; i++) {
        CurvePlace place = curve_nearest(before, before->obstacles[i].position, 1);
        track->obstacles[i].position.z = curve_at(track, place.span, place.t).centre.z;
    }
    TrackFaults faults;
    track_find_faults(before, &faults);
    // A full list may have left out crossings that never were bridges.
    for (int count = faults.count; count < TRACK_MAX_FAULTS && rebuild_one(draft, &faults); count++) {
    }
    edit_stand_obstacles(draft);
    arena_free(&scratch);
}
