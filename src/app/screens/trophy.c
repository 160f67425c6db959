#include "app/screens/trophy.h"

#include "app/game.h"
#include "core/random.h"
#include "view/hud/stopwatch.h"

// Shapes are in heights of the trophy, up from its foot. Each piece is convex, as the painter needs.
typedef struct {
    float radius, up;
} Ring;

enum { MAX_RINGS = 9, MAX_COATS = 40, HANDLE_POINTS = 17, CONFETTI_COUNT = 110 };

typedef struct {
    int count;
    Ring rings[MAX_RINGS]; // from the top down
} Piece;

static const Piece metalwork[] = {
    {2, {{0.030f, 0.48f}, {0.045f, 0.26f}}},
    {2, {{0.040f, 0.30f}, {0.110f, 0.23f}}},
    {4, {{0.100f, 0.24f}, {0.150f, 0.22f}, {0.165f, 0.20f}, {0.165f, 0.18f}}},
    {5, {{0.030f, 0.42f}, {0.062f, 0.405f}, {0.072f, 0.385f}, {0.062f, 0.365f}, {0.030f, 0.35f}}},
    {9,
     {{0.262f, 0.97f},
      {0.260f, 0.86f},
      {0.249f, 0.76f},
      {0.229f, 0.675f},
      {0.200f, 0.60f},
      {0.163f, 0.54f},
      {0.122f, 0.495f},
      {0.080f, 0.465f},
      {0.036f, 0.445f}}},
    {4, {{0.278f, 1}, {0.290f, 0.988f}, {0.290f, 0.967f}, {0.274f, 0.955f}}},
};
static const Piece plinth[] = {{2, {{0.195f, 0.18f}, {0.215f, 0.03f}}}, {2, {{0.245f, 0.04f}, {0.245f, 0}}}};

#define COLOUR_WOOD ((Colour){58, 48, 84, 255})
#define COLOUR_SHADOW ((Colour){72, 66, 102, 255})
#define COLOUR_SHINE ((Colour){255, 253, 240, 255})
// Where the light lies across a piece, from -1 at its left edge to 1 at its right.
#define SHINE_AT (-0.38f)
#define SMALLEST_NUMERAL 8.5f

typedef struct {
    Painter *painter;
    vec2s foot;
    float height;
} Stand;

static vec2s point_on(Stand stand, float across, float up) {
    return v2(stand.foot.x + across * stand.height, stand.foot.y - up * stand.height);
}

static void fill_piece(Stand stand, const Piece *piece, float left, float right, Colour colour) {
    vec2s points[2 * MAX_RINGS];
    for (int i = 0; i < piece->count; i++) {
        Ring ring = piece->rings[i];
        points[i] = point_on(stand, right * ring.radius, ring.up);
        points[2 * piece->count - 1 - i] = point_on(stand, left * ring.radius, ring.up);
    }
    painter_polygon(stand.painter, points, 2 * piece->count, colour);
}

// Ever narrower and brighter coats close in on the highlight, which makes it look round.
static void shade_piece(Stand stand, const Piece *piece, Colour colour, float gloss) {
    int coats = gloss > 0 ? clamp_int((int)(stand.height / 6), 3, MAX_COATS) : 1;
    for (int coat = 0; coat < coats; coat++) {
        float t = (float)coat / coats;
        Colour lit = colour_mix(colour_mix(colour, COLOUR_NIGHT, 0.5f * gloss), colour, ramp(0, 0.5f, t));
        fill_piece(stand, piece, lerp(-1, SHINE_AT, t), lerp(1, SHINE_AT, t),
                   colour_mix(lit, COLOUR_SHINE, gloss * ramp(0.55f, 1.05f, t)));
    }
}

static void draw_handle(Stand stand, int side, float width, Colour colour) {
    vec2s points[HANDLE_POINTS];
    for (int i = 0; i < HANDLE_POINTS; i++) {
        float t = (float)i / (HANDLE_POINTS - 1), angle = t * TAU / 2;
        float across = lerp(0.25f, 0.16f, t) + lerp(0.23f, 0.14f, t) * sinf(angle);
        points[i] = point_on(stand, side * across, 0.73f + 0.15f * cosf(angle) + 0.05f * sinf(angle));
    }
    painter_line(stand.painter, points, HANDLE_POINTS, false, width * stand.height, colour);
}

static void engrave(Stand stand, Medal medal, Colour metal) {
    Painter *painter = stand.painter;
    Colour cut = colour_mix(metal, COLOUR_NIGHT, 0.55f);
    if (0.08f * stand.height < SMALLEST_NUMERAL) {
        label_draw(painter, point_on(stand, 0, 0.75f),
                   style_display(0.36f * stand.height, COLOUR_NIGHT, ALIGN_CENTRE),
                   phrase("%d", MEDAL_COUNT - (int)medal).text);
        return;
    }
    style_star(painter, point_on(stand, 0, 0.75f), 0.105f * stand.height, cut);
    vec2s plate = point_on(stand, 0, 0.108f);
    painter_panel(painter, rect_around(plate, 0.24f * stand.height, 0.09f * stand.height), 3, metal);
    label_draw(painter, plate, style_display(0.07f * stand.height, COLOUR_NIGHT, ALIGN_CENTRE),
               phrase_ordinal(MEDAL_COUNT - (int)medal).text);
}

void trophy_draw(Painter *painter, vec2s foot, float height, Medal medal) {
    Stand stand = {painter, foot, height};
    bool won = medal != MEDAL_NONE;
    Colour metal = won ? medal_colour(painter->taste, medal) : COLOUR_SHADOW;
    for (int side = -1; side <= 1; side += 2) {
        draw_handle(stand, side, 0.046f, won ? colour_mix(metal, COLOUR_NIGHT, 0.35f) : metal);
        draw_handle(stand, side, 0.02f, metal);
    }
    for (int i = 0; i < COUNT_OF(metalwork); i++) {
        shade_piece(stand, &metalwork[i], metal, won ? 1 : 0);
    }
    for (int i = 0; i < COUNT_OF(plinth); i++) {
        shade_piece(stand, &plinth[i], won ? COLOUR_WOOD : metal, won ? 0.2f : 0);
    }
    if (won) {
        engrave(stand, medal, metal);
    }
}

void trophy_sparkle(Painter *painter, vec2s foot, float height, float age_s) {
    static const Ring spots[] = {{-0.2f, 0.98f}, {0.39f, 0.82f}, {-0.1f, 0.58f}, {0.13f, 0.21f}};
    for (int i = 0; i < COUNT_OF(spots); i++) {
        vec2s at = point_on((Stand){painter, foot, height}, spots[i].radius, spots[i].up);
        float reach = 0.07f * height * ramp(0.5f, 1, sinf(1.3f * age_s + 1.9f * i)), waist = reach / 7;
        for (int turn = 0; turn < 2 && reach > 1; turn++) {
            vec2s half = turn ? v2(reach, waist) : v2(waist, reach);
            painter_polygon(painter,
                            (vec2s[]){v2(at.x, at.y - half.y), v2(at.x + half.x, at.y),
                                      v2(at.x, at.y + half.y), v2(at.x - half.x, at.y)},
                            4, COLOUR_SHINE);
        }
    }
}

void trophy_confetti(Painter *painter, float age_s) {
    Random random = random_stream(0, "confetti");
    Paints paints = game_paints();
    for (int i = 0; i < CONFETTI_COUNT; i++) {
        float x = random_range(&random, 0, painter->size.x);
        float speed = random_range(&random, 90, 190);
        float fallen = speed * age_s - random_range(&random, 0, painter->size.y);
        float turn = age_s * random_range(&random, 2, 5) + (float)i;
        if (fallen > 0) {
            vec2s at = v2(x + 22 * sinf(turn / 2), fmodf(fallen, painter->size.y + 40) - 20);
            vec2s half = v2(5 * cosf(turn), 5 * sinf(turn));
            painter_line(painter, (vec2s[]){glms_vec2_sub(at, half), glms_vec2_add(at, half)}, 2, false,
                         1.5f + 4 * fabsf(sinf(1.7f * turn)),
                         colour_from_hex(paints.colours[i % paints.count]));
        }
    }
}
