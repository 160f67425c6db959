// Seeded circuits with the faults of real centre lines, and measures of how well a road follows one.
#pragma once

#include "core/random.h"
#include "level/road.h"
#include "level/text_buffer.h"

enum { SKETCH_MAX_POINTS = 8192 };

typedef struct {
    vec2s points[SKETCH_MAX_POINTS];
    int count;
} Sketch;

typedef enum {
    AWKWARD_KINKS,        // long chords that meet at sharp corners
    AWKWARD_HAIRPINS,     // drawn with two or three points
    AWKWARD_CARRIAGEWAYS, // out and back, a few metres apart
    AWKWARD_CROSSINGS,
    AWKWARD_NOISE, // dense, uneven, repeated and shaky points
    AWKWARD_COUNT
} Awkward;

static inline void sketch_add(Sketch *sketch, vec2s point) {
    assert(sketch->count < SKETCH_MAX_POINTS);
    sketch->points[sketch->count++] = point;
}

static inline vec2s sketch_polar(float angle, float radius_m) {
    return v2(radius_m * portable_cos(angle), radius_m * portable_sin(angle));
}

// Out from the lap and back again, with `gap_m` between the legs.
static inline void sketch_spur(Sketch *sketch, Random *random, float angle, float radius_m, float gap_m) {
    float reach_m = random_range(random, 60, 320);
    vec2s aside = sketch_polar(angle + PI / 2, gap_m / 2);
    sketch_add(sketch, glms_vec2_sub(sketch_polar(angle, radius_m), aside));
    sketch_add(sketch, glms_vec2_sub(sketch_polar(angle, radius_m + reach_m), aside));
    if (random_chance(random, 0.5f)) {
        sketch_add(sketch, sketch_polar(angle, radius_m + reach_m + gap_m / 2));
    }
    sketch_add(sketch, glms_vec2_add(sketch_polar(angle, radius_m + reach_m), aside));
    sketch_add(sketch, glms_vec2_add(sketch_polar(angle, radius_m), aside));
}

static inline void sketch_polygon(Sketch *sketch, Random *random, Awkward kind) {
    int corners = 7 + random_below(random, 10);
    float size_m = random_range(random, 250, 600);
    for (int i = 0; i < corners; i++) {
        float angle = TAU * (i + random_range(random, -0.25f, 0.25f)) / corners;
        float radius_m = size_m * random_range(random, 0.55f, 1);
        if (kind == AWKWARD_KINKS || i % 4 != 2) {
            sketch_add(sketch, sketch_polar(angle, radius_m));
        } else {
            float gap_m = kind == AWKWARD_HAIRPINS ? random_range(random, 9, 24) : random_range(random, 3, 9);
            sketch_spur(sketch, random, angle, size_m, gap_m);
        }
    }
}

// Figures of eight, and of three and four lobes, from anywhere on them.
static inline void sketch_lobes(Sketch *sketch, Random *random) {
    int lobes = 2 + random_below(random, 3);
    float length_m = random_range(random, 200, 600);
    float breadth_m = random_range(random, 40, 200);
    int count = 20 * lobes + random_below(random, 400);
    float phase = random_chance(random, 0.3f) ? PI / 2 : random_range(random, 0, TAU);
    for (int i = 0; i < count; i++) {
        float angle = phase + TAU * i / count;
        sketch_add(sketch, v2(length_m * portable_cos(angle), breadth_m * portable_sin(lobes * angle)));
    }
}

static inline void sketch_shaky(Sketch *sketch, Random *random) {
    float size_m = random_range(random, 200, 450);
    float shake_m = random_range(random, 0, 0.5f);
    int waves = 2 + random_below(random, 4);
    float angle = 0;
    while (angle < TAU - 5 / size_m) {
        vec2s point = sketch_polar(angle, size_m * (1 + 0.3f * portable_sin(waves * angle)));
        point.x += random_range(random, -shake_m, shake_m);
        point.y += random_range(random, -shake_m, shake_m);
        for (int copies = random_chance(random, 0.1f) ? 3 : 1; copies > 0; copies--) {
            sketch_add(sketch, point);
        }
        angle += random_range(random, 0.2f, 9) / size_m;
    }
}

static inline void sketch_draw(Sketch *sketch, Awkward kind, uint32_t seed) {
    Random random = random_stream(seed, "sketch");
    sketch->count = 0;
    if (kind == AWKWARD_CROSSINGS) {
        sketch_lobes(sketch, &random);
    } else if (kind == AWKWARD_NOISE) {
        sketch_shaky(sketch, &random);
    } else {
        sketch_polygon(sketch, &random, kind);
    }
    sketch_add(sketch, sketch->points[0]);
}

// `more` ends every row.
static inline TextBuffer sketch_csv(const Sketch *sketch, const char *header, const char *more) {
    TextBuffer csv = {0};
    text_buffer_add(&csv, "%s\n", header);
    for (int i = 0; i < sketch->count; i++) {
        text_buffer_add(&csv, "%.4f,%.4f%s\n", sketch->points[i].x, sketch->points[i].y, more);
    }
    return csv;
}

static inline float sketch_length_m(const Sketch *sketch) {
    double length_m = 0;
    for (int i = 1; i < sketch->count; i++) {
        length_m += glms_vec2_distance(sketch->points[i - 1], sketch->points[i]);
    }
    return (float)length_m;
}

static inline float sketch_distance_m(const Sketch *sketch, vec2s at) {
    float nearest_m = INFINITY;
    for (int i = 1; i < sketch->count; i++) {
        vec2s chord = glms_vec2_sub(sketch->points[i], sketch->points[i - 1]);
        vec2s offset = glms_vec2_sub(at, sketch->points[i - 1]);
        float t = clamp(glms_vec2_dot(offset, chord) / fmaxf(glms_vec2_norm2(chord), 1e-9f), 0, 1);
        nearest_m = fminf(nearest_m, glms_vec2_distance(offset, glms_vec2_scale(chord, t)));
    }
    return nearest_m;
}

// The furthest that the road is from the sketch.
static inline float sketch_stray_m(const Sketch *sketch, const Road *road) {
    float furthest_m = 0;
    for (int i = 0; i < road->count; i += 3) {
        furthest_m = fmaxf(furthest_m, sketch_distance_m(sketch, v3_xy(road->samples[i].centre)));
    }
    return furthest_m;
}
