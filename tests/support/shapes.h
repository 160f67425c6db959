// Awkward roads, drawn with a pen that goes straight or turns.
#pragma once

#include "core/random.h"
#include "level/track.h"

typedef struct {
    Track *track;
    vec3s at;
    float heading_rad, width_m, grade;
    Surface surface;
} Pen;

static inline Pen pen_start(Track *track, float width_m, Theme theme) {
    *track = (Track){.name = "Shape",
                     .theme = theme,
                     .terrain_seed = 7,
                     .generator_version = 1,
                     .laps = 1,
                     .point_count = 1};
    track->points[0].width_m = width_m;
    return (Pen){.track = track, .width_m = width_m};
}

static inline vec3s pen_direction(const Pen *pen) {
    return v3(cosf(pen->heading_rad), sinf(pen->heading_rad), pen->grade);
}

// An arc of at most a quarter turn, over which the grade eases to a new one.
static inline void pen_draw(Pen *pen, float length_m, float turn_rad, float grade) {
    bool straight = turn_rad == 0;
    float handle_m = straight ? length_m / 3 : length_m / turn_rad * 4 / 3 * tanf(turn_rad / 4);
    float chord_m = straight ? length_m : length_m / turn_rad * 2 * sinf(turn_rad / 2);
    TrackPoint *from = &pen->track->points[pen->track->point_count++ - 1];
    from->handle_out = glms_vec3_scale(pen_direction(pen), handle_m);
    from->surface = pen->surface;
    float middle_rad = pen->heading_rad + turn_rad / 2;
    pen->at = glms_vec3_add(pen->at, v3(chord_m * cosf(middle_rad), chord_m * sinf(middle_rad),
                                        length_m * (pen->grade + grade) / 2));
    pen->heading_rad += turn_rad;
    pen->grade = grade;
    from[1] = (TrackPoint){.position = pen->at,
                           .handle_in = glms_vec3_scale(pen_direction(pen), -handle_m),
                           .width_m = pen->width_m};
}

static inline void pen_straight(Pen *pen, float length_m, float grade) {
    pen_draw(pen, length_m, 0, grade);
}

static inline void pen_turn(Pen *pen, float radius_m, float turn_rad) {
    int pieces = (int)ceilf(fabsf(turn_rad) / fminf(1.6f, 2000 / radius_m));
    for (int i = 0; i < pieces; i++) {
        pen_draw(pen, radius_m * fabsf(turn_rad) / pieces, turn_rad / pieces, pen->grade);
    }
}

// The pen must be back where it began.
static inline void pen_close(Pen *pen) {
    Track *track = pen->track;
    track->points[0].handle_in = track->points[--track->point_count].handle_in;
    track->closed = true;
}

// Two straights, two radii apart, joined by hairpins.
static inline void shape_paperclip(Track *track, float straight_m, float radius_m, float width_m,
                                   Theme theme) {
    Pen pen = pen_start(track, width_m, theme);
    pen_straight(&pen, 0.3f * straight_m, 0);
    pen_turn(&pen, radius_m, PI);
    pen_straight(&pen, straight_m, 0);
    pen_turn(&pen, radius_m, PI);
    pen_straight(&pen, 0.7f * straight_m, 0);
    pen_close(&pen);
}

// It starts under its own crossing, which is `rise_m` above.
static inline void shape_eight(Track *track, float radius_m, float rise_m, float width_m, Theme theme) {
    Pen pen = pen_start(track, width_m, theme);
    float grade = rise_m / (radius_m * (1 + 1.5f * PI));
    for (int way = 1; way >= -1; way -= 2) {
        pen_straight(&pen, radius_m, way * grade);
        pen_turn(&pen, radius_m, way * 1.5f * PI);
        pen_straight(&pen, radius_m, 0);
    }
    pen_close(&pen);
}

// An open road of steep switchbacks, a chicane and a loop over itself, going up or down.
static inline void shape_pass(Track *track, uint32_t seed) {
    Random random = random_stream(seed, "pass");
    Pen pen = pen_start(track, random_range(&random, 6, 12), theme_of_seed(seed));
    float way = seed % 2 ? 1 : -1;
    track->terrain_seed = seed;
    pen.surface = seed % 3 ? SURFACE_TARMAC : SURFACE_GRAVEL;
    pen_straight(&pen, 220, 0);
    for (int i = 0; i < 4; i++) {
        pen_turn(&pen, random_range(&random, 5, 13), i % 2 ? -PI : PI);
        pen.width_m = random_range(&random, 6, 13);
        pen_straight(&pen, 45, way * random_range(&random, 0.02f, 0.18f));
        pen_straight(&pen, 45, way * 0.04f);
    }
    pen_straight(&pen, 60, 0);
    float chicane_m = random_range(&random, 6, 14);
    pen_turn(&pen, chicane_m, PI / 2);
    pen_turn(&pen, chicane_m, -PI / 2);
    pen_straight(&pen, 90, way * 0.07f);
    pen_turn(&pen, random_range(&random, 18, 30), -1.5f * PI);
    pen_straight(&pen, 240, 0);
}

// An open road that rears up over a short hump, far above any ground.
static inline void shape_viaduct(Track *track, Theme theme) {
    Pen pen = pen_start(track, 10, theme);
    pen_straight(&pen, 200, 0);
    pen_turn(&pen, 40, PI / 2);
    pen_straight(&pen, 40, 0.18f);
    pen_turn(&pen, 60, -2.5f * PI);
    pen_straight(&pen, 40, 0);
    pen_straight(&pen, 260, 0);
}

// A circuit of `legs` parallel straights, which must be an even number, and a way back.
static inline void shape_folded(Track *track, int legs, float leg_m, float radius_m, Theme theme) {
    Pen pen = pen_start(track, 11, theme);
    for (int i = 0; i < legs; i++) {
        pen_straight(&pen, leg_m, 0);
        if (i + 1 < legs) {
            pen_turn(&pen, radius_m, i % 2 ? -PI : PI);
        }
    }
    pen_straight(&pen, 200, 0);
    pen_turn(&pen, radius_m, PI / 2);
    pen_straight(&pen, 2 * radius_m * (legs - 2), 0);
    pen_turn(&pen, radius_m, PI / 2);
    pen_straight(&pen, 200, 0);
    pen_close(&pen);
}

// Points thrown at a page, of any width, height and bank. Most scribbles cannot be driven.
static inline void shape_scribble(Track *track, uint32_t seed) {
    Random random = random_stream(seed, "scribble");
    pen_start(track, 10, theme_of_seed(seed));
    track->terrain_seed = seed;
    track->closed = random_chance(&random, 0.7f);
    int count = track->point_count = 5 + (int)random_below(&random, 5);
    for (TrackPoint *point = track->points; point < track->points + count; point++) {
        point->position.x = random_range(&random, -150, 150);
        point->position.y = random_range(&random, -150, 150);
        point->position.z = random_range(&random, -10, 10);
        point->width_m = lerp(TRACK_NARROWEST_M, TRACK_WIDEST_M, square(random_range(&random, 0, 1)));
        point->bank_rad = TRACK_STEEPEST_BANK_RAD * random_range(&random, -1, 1);
        point->bank_rad *= random_range(&random, 0, 1);
    }
    for (int i = 0; i < count; i++) {
        vec3s through = glms_vec3_sub(track->points[(i + 1) % count].position,
                                      track->points[wrap_int(i - 1, count)].position);
        track->points[i].handle_out = glms_vec3_scale(through, 0.25f);
        track->points[i].handle_in = glms_vec3_scale(through, -0.25f);
    }
}
