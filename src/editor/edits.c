#include "editor/edits.h"

#include "editor/heights.h"

#include <string.h>

static const float first_width_m = 13, shortest_handle_m = 1;

static vec3s on_the_map(vec2s at, float height_m) {
    return v3(tidy(clamp(at.x, -TRACK_FURTHEST_M, TRACK_FURTHEST_M)),
              tidy(clamp(at.y, -TRACK_FURTHEST_M, TRACK_FURTHEST_M)), height_m);
}

void edit_stand_obstacles(Draft *draft) {
    for (int i = 0; i < draft->track.obstacle_count; i++) {
        heights_stand(&draft->track, &draft->track.obstacles[i]);
    }
}

static void slope_around(Track *track, int point) {
    for (int step = -1; step <= 1; step++) {
        int index = curve_neighbour(track, point, step);
        if (index >= 0) {
            curve_slope(track, index);
        }
    }
}

// After the road has changed course at a point.
static void flow_through(Draft *draft, int point) {
    for (int step = -1; step <= 1; step++) {
        int index = curve_neighbour(&draft->track, point, step);
        if (index < 0) {
            continue;
        }
        // The end of an open road has no handle on its outer side, and needs one once the road goes on.
        const TrackPoint *knot = &draft->track.points[index];
        if ((glms_vec2_eq(v3_xy(knot->handle_in), 0) && curve_neighbour(&draft->track, index, -1) >= 0) ||
            (glms_vec2_eq(v3_xy(knot->handle_out), 0) && curve_neighbour(&draft->track, index, 1) >= 0)) {
            draft->pins[index] &= ~PIN_HANDLES;
        }
        if (!(draft->pins[index] & PIN_HANDLES)) {
            curve_smooth(&draft->track, index);
        }
    }
    heights_settle(draft);
    slope_around(&draft->track, point);
    edit_stand_obstacles(draft);
}

// Opens a gap at `index` in an array of `count` items.
static void make_room(void *items, size_t size, int count, int index) {
    memmove((char *)items + (index + 1) * size, (char *)items + index * size, (count - index) * size);
}

static void take_out(void *items, size_t size, int count, int index) {
    memmove((char *)items + index * size, (char *)items + (index + 1) * size, (count - index - 1) * size);
}

Part edit_extend(Draft *draft, vec2s at, bool at_start) {
    Track *track = &draft->track;
    assert(!track->closed);
    if (track->point_count == TRACK_MAX_POINTS) {
        return (Part){0};
    }
    int index = at_start ? 0 : track->point_count;
    TrackPoint point = {.position = on_the_map(at, 0), .width_m = first_width_m};
    if (track->point_count > 0) {
        point.width_m = track->points[max_int(index - 1, 0)].width_m;
        point.surface = track->points[max_int(index - 1, 0)].surface;
    }
    make_room(track->points, sizeof point, track->point_count, index);
    make_room(draft->pins, 1, track->point_count++, index);
    track->points[index] = point;
    draft->pins[index] = 0;
    flow_through(draft, index);
    return (Part){PART_POINT, index};
}

Part edit_insert(Draft *draft, CurvePlace place) {
    Track *track = &draft->track;
    if (track->point_count == TRACK_MAX_POINTS) {
        return (Part){0};
    }
    int index = place.span + 1;
    uint8_t pins = draft->pins[place.span] & draft->pins[index % track->point_count];
    make_room(draft->pins, 1, track->point_count, index);
    draft->pins[index] = pins;
    curve_split(track, place);
    return (Part){PART_POINT, index};
}

Part edit_place_obstacle(Draft *draft, ObstacleKind kind, vec2s at) {
    Track *track = &draft->track;
    if (track->obstacle_count == TRACK_MAX_OBSTACLES) {
        return (Part){0};
    }
    Obstacle *obstacle = &track->obstacles[track->obstacle_count];
    *obstacle = (Obstacle){kind, on_the_map(at, 0)};
    if (curve_span_count(track) > 0) {
        obstacle->position.z = curve_nearest(track, obstacle->position, 0).centre.z;
    }
    heights_stand(track, obstacle);
    return (Part){PART_OBSTACLE, track->obstacle_count++};
}

static vec3s handle_along(vec2s direction, float length_m) {
    length_m = clamp(length_m, shortest_handle_m, TRACK_LONGEST_HANDLE_M);
    return tidy_vector(v3(direction.x * length_m, direction.y * length_m, 0));
}

static void swing_handles(TrackPoint *point, PartKind kind, vec2s to) {
    vec3s *held = kind == PART_HANDLE_IN ? &point->handle_in : &point->handle_out;
    vec3s *opposite = kind == PART_HANDLE_IN ? &point->handle_out : &point->handle_in;
    vec2s reach = glms_vec2_sub(to, v3_xy(point->position));
    if (glms_vec2_norm(reach) >= shortest_handle_m) {
        vec2s direction = glms_vec2_normalize(reach);
        float opposite_m = glms_vec2_norm(v3_xy(*opposite));
        *held = handle_along(direction, glms_vec2_norm(reach));
        *opposite =
            handle_along(glms_vec2_negate(direction), opposite_m > 0 ? opposite_m : glms_vec2_norm(reach));
    }
}

void edit_move(Draft *draft, Part part, vec2s to) {
    assert(part.kind != PART_NONE);
    Track *track = &draft->track;
    if (part.kind == PART_OBSTACLE) {
        Obstacle *obstacle = &track->obstacles[part.index];
        obstacle->position = on_the_map(to, obstacle->position.z);
        heights_stand(track, obstacle);
        return;
    }
    TrackPoint *point = &track->points[part.index];
    if (part.kind == PART_POINT) {
        point->position = on_the_map(to, point->position.z);
    } else {
        swing_handles(point, part.kind, to);
        draft->pins[part.index] |= PIN_HANDLES;
    }
    flow_through(draft, part.index);
}

void edit_remove(Draft *draft, Part part) {
    assert(part.kind != PART_NONE);
    Track *track = &draft->track;
    if (part.kind == PART_OBSTACLE) {
        take_out(track->obstacles, sizeof *track->obstacles, track->obstacle_count--, part.index);
        return;
    }
    take_out(track->points, sizeof *track->points, track->point_count, part.index);
    take_out(draft->pins, 1, track->point_count--, part.index);
    track->closed &= track->point_count >= CURVE_LOOP_POINTS;
    if (track->point_count > 0) {
        flow_through(draft, track->closed ? part.index % track->point_count
                                          : min_int(part.index, track->point_count - 1));
    } else {
        edit_stand_obstacles(draft);
    }
}

void edit_width(Draft *draft, int point, float width_m) {
    draft->track.points[point].width_m = tidy(clamp(width_m, TRACK_NARROWEST_M, TRACK_WIDEST_M));
    edit_stand_obstacles(draft);
}

void edit_bank(Draft *draft, int point, float bank_rad) {
    draft->track.points[point].bank_rad =
        tidy_angle(clamp(bank_rad, -TRACK_STEEPEST_BANK_RAD, TRACK_STEEPEST_BANK_RAD));
    edit_stand_obstacles(draft);
}

static void lift(Track *track, int point, float by_m) {
    float *height_m = &track->points[point].position.z;
    *height_m = tidy(clamp(*height_m + by_m, -TRACK_FURTHEST_M, TRACK_FURTHEST_M));
    slope_around(track, point);
}

static void lift_one_side(Draft *draft, int point, int step, float by_m, float reach_m) {
    Track *track = &draft->track;
    float walked_m = 0;
    for (int i = 0; !track->closed || i < (track->point_count - 1) / 2; i++) {
        int next = curve_neighbour(track, point, step);
        walked_m += next < 0 ? INFINITY : curve_span_length_m(track, step > 0 ? point : next);
        if (walked_m >= reach_m) {
            return;
        }
        point = next;
        if (draft->pins[point] & PIN_HEIGHT) {
            lift(track, point, by_m * smoothstep(reach_m, 0, walked_m));
        }
    }
}

void edit_height(Draft *draft, int point, float height_m, float reach_m) {
    float by_m = height_m - draft->track.points[point].position.z;
    draft->pins[point] |= PIN_HEIGHT;
    lift(&draft->track, point, by_m);
    lift_one_side(draft, point, -1, by_m, reach_m);
    lift_one_side(draft, point, 1, by_m, reach_m);
    heights_settle(draft);
    edit_stand_obstacles(draft);
}

void edit_unpin(Draft *draft, int point, int pins) {
    draft->pins[point] &= ~pins;
    flow_through(draft, point);
}

void edit_close(Draft *draft, bool closed) {
    Track *track = &draft->track;
    if (track->point_count >= CURVE_LOOP_POINTS && closed != track->closed) {
        track->closed = closed;
        flow_through(draft, 0);
        flow_through(draft, track->point_count - 1);
    }
}

// Reverses the order of the points from `first` up to, but not including, `end`.
static void flip(Draft *draft, int first, int end) {
    for (int last = end - 1; first < last; first++, last--) {
        TrackPoint point = draft->track.points[first];
        uint8_t pins = draft->pins[first];
        draft->track.points[first] = draft->track.points[last];
        draft->pins[first] = draft->pins[last];
        draft->track.points[last] = point;
        draft->pins[last] = pins;
    }
}

void edit_start_at(Draft *draft, int point) {
    assert(draft->track.closed);
    flip(draft, 0, point);
    flip(draft, point, draft->track.point_count);
    flip(draft, 0, draft->track.point_count);
}

int edit_reverse(Draft *draft, int point) {
    Track *track = &draft->track;
    int count = track->point_count;
    if (count == 0) {
        return point;
    }
    flip(draft, track->closed, count);
    // A surface belongs to the span after its point, which is now the one before.
    Surface first_surface = track->points[0].surface;
    for (int i = 0; i < count; i++) {
        TrackPoint *knot = &track->points[i];
        vec3s in = knot->handle_in;
        knot->handle_in = knot->handle_out;
        knot->handle_out = in;
        knot->bank_rad = 0 - knot->bank_rad; // and never -0
        knot->surface = i + 1 < count ? knot[1].surface : first_surface;
    }
    return (count - point - !track->closed) % count;
}

void edit_theme(Draft *draft, Theme theme) {
    draft->track.theme = theme;
    edit_stand_obstacles(draft);
}
