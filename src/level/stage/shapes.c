#include "level/stage/shapes.h"

typedef struct {
    float low, high;
} Range;

typedef struct {
    int side;     // 1 or -1 for a bend, and 0 for a straight
    Range size_m; // a bend's radius, or a straight's length
    Range turn_deg;
    Range brow_m; // of a crest at its start
} Stroke;

enum { MAX_STROKES = 8 };

#define RUN(shortest, longest) .size_m = {shortest, longest}
#define BROW(shortest, longest) RUN(shortest, longest), .brow_m = {1.25f, 1.55f}
#define TURN(way, tightest, widest, least, most)                                                             \
    .side = (way), .size_m = {tightest, widest}, .turn_deg = {least, most}

// A crest has room after it for a car to land before it must brake.
static const Stroke shapes[SHAPE_COUNT][MAX_STROKES] = {
    [SHAPE_STRAIGHT] = {{RUN(130, 260)}},
    [SHAPE_CREST] = {{RUN(56, 64)}, {BROW(84, 96)}},
    [SHAPE_KINKS] = {{TURN(1, 150, 240, 16, 28)}, {RUN(25, 60)}, {TURN(-1, 110, 200, 18, 36)}, {RUN(20, 50)}},
    [SHAPE_SWEEPER] = {{TURN(1, 85, 170, 50, 100)}, {RUN(16, 50)}},
    [SHAPE_ESSES] = {{TURN(1, 60, 110, 30, 55)},
                     {TURN(-1, 50, 90, 55, 85)},
                     {TURN(1, 45, 85, 55, 90)},
                     {TURN(-1, 55, 110, 30, 60)},
                     {RUN(16, 45)}},
    [SHAPE_TIGHTENING] = {{TURN(1, 85, 125, 28, 42)}, {TURN(1, 28, 44, 55, 85)}, {RUN(20, 50)}},
    [SHAPE_OPENING] = {{TURN(1, 28, 44, 45, 70)}, {TURN(1, 85, 130, 25, 42)}, {RUN(20, 50)}},
    [SHAPE_BEND] = {{TURN(1, 36, 75, 45, 110)}, {RUN(20, 70)}},
    [SHAPE_SQUARE] = {{RUN(20, 45)}, {TURN(1, 15, 20, 82, 98)}, {RUN(35, 80)}},
    [SHAPE_WIGGLE] = {{TURN(1, 28, 48, 40, 70)},
                      {RUN(12, 20)},
                      {TURN(-1, 24, 40, 70, 115)},
                      {RUN(12, 24)},
                      {TURN(1, 30, 55, 40, 80)},
                      {RUN(16, 40)}},
    [SHAPE_HAIRPIN] = {{TURN(-1, 45, 90, 30, 65)},
                       {RUN(45, 80)},
                       {TURN(1, 13.5f, 18, 150, 172)},
                       {RUN(45, 80)},
                       {TURN(-1, 45, 90, 30, 65)},
                       {RUN(16, 30)}},
    [SHAPE_SWITCHBACKS] = {{TURN(-1, 40, 70, 40, 80)},
                           {RUN(50, 90)},
                           {TURN(1, 13.5f, 17, 152, 170)},
                           {RUN(80, 140)},
                           {TURN(-1, 13.5f, 17, 152, 170)},
                           {RUN(55, 100)},
                           {TURN(1, 40, 80, 35, 80)},
                           {RUN(16, 30)}},
};

static float pick(Random *random, Range range) {
    return random_range(random, range.low, range.high);
}

void shape_lay(Trail *trail, Shape shape, Surface surface, Random *random) {
    int hand = random_chance(random, 0.5f) ? 1 : -1;
    for (int i = 0; i < MAX_STROKES && shapes[shape][i].size_m.low > 0; i++) {
        const Stroke *stroke = &shapes[shape][i];
        float size_m = pick(random, stroke->size_m);
        Span piece = {.length_m = size_m, .surface = surface};
        piece.brow_m = pick(random, stroke->brow_m);
        if (stroke->side != 0) {
            piece.curvature = hand * stroke->side / size_m;
            piece.length_m = size_m * pick(random, stroke->turn_deg) * (PI / 180);
        }
        trail_extend(trail, piece);
    }
}
