#include "view/hud/signs.h"

#include "ui/style.h"

#include <string.h>

#define WARNING_S 3.4f
#define LEAST_WARNING_M 60.0f
// A sign stays up this far into its bend, or for half of it.
#define HELD_M 25.0f
#define SET_BACK_M 10.0f
#define BETWEEN_CALLS_S 0.35f
#define SLIDE_S 0.07f
#define HEIGHT 112.0f
#define WIDTH 126.0f
#define QUEUED_SCALE 0.72f
#define GAP 10.0f
// Drawings are in a square from -1 to 1, with y down. An arrow is drawn turning right, and mirrored.
#define STROKE 0.27f
#define HEAD 0.36f
enum { ARC_POINTS = 14, CHEQUERS = 4 };

typedef struct {
    float turn_deg, radius, lead_in, lead_out;
    uint32_t colour;
} Arrow;

static const Arrow bend_arrows[PACE_FASTEST + 1] = {
    [1] = {125, 0.36f, 1.1f, 0.15f, 0xff6a4d}, [2] = {100, 0.55f, 0.85f, 0.1f, 0xff9a33},
    [3] = {78, 0.8f, 0.6f, 0.05f, 0xffc42e},   [4] = {58, 1.1f, 0.45f, 0.05f, 0xe8e04a},
    [5] = {40, 1.4f, 0.45f, 0.05f, 0x9ce060},  [6] = {22, 1.9f, 0.6f, 0.05f, 0x58dc8c},
};
static const Arrow square_arrow = {90, 0.16f, 1.25f, 0.6f, 0xff6a4d};
static const Arrow hairpin_arrow = {180, 0.48f, 1.15f, 0.45f, 0xff5460};
static const uint32_t road_colour = 0x8fd0ff, finish_colour = 0xf6f4fc;

void signs_start(Signs *signs, const Road *road) {
    *signs = (Signs){0};
    pace_notes_write(&signs->notes, road);
}

static bool is_behind(const PaceNote *note, float distance_m) {
    return distance_m > fminf(note->from_m + HELD_M, (note->from_m + note->to_m) / 2);
}

const PaceNote *signs_follow(Signs *signs, float distance_m, float speed_mps, float dt_s) {
    const PaceNote *notes = signs->notes.items;
    // After a reset, the calls are made again.
    while (signs->first > 0 && notes[signs->first - 1].from_m > distance_m + SET_BACK_M) {
        signs->first--;
        signs->count = 0;
    }
    while (signs->first < signs->notes.count && is_behind(&notes[signs->first], distance_m)) {
        signs->first++;
        signs->count = max_int(signs->count - 1, 0);
        signs->slide = signs->count > 0 ? signs->slide + 1 : 0;
        memmove(signs->ages_s, signs->ages_s + 1, (MAX_SIGNS - 1) * sizeof *signs->ages_s);
    }
    signs->slide *= expf(-dt_s / SLIDE_S);
    for (int i = 0; i < signs->count; i++) {
        signs->ages_s[i] += dt_s;
    }
    int next = signs->first + signs->count;
    if (next == signs->notes.count || signs->count == MAX_SIGNS ||
        (signs->count > 0 && signs->ages_s[signs->count - 1] < BETWEEN_CALLS_S) ||
        notes[next].from_m - distance_m > fmaxf(LEAST_WARNING_M, WARNING_S * speed_mps)) {
        return NULL;
    }
    signs->ages_s[signs->count++] = 0;
    return &notes[next];
}

typedef struct {
    Painter *painter;
    vec2s centre;
    float reach;
} Board;

static vec2s on_board(Board board, vec2s point) {
    return glms_vec2_add(board.centre, glms_vec2_scale(point, board.reach));
}

static void draw_stroke(Board board, vec2s *points, int count, float width) {
    for (int i = 0; i < count; i++) {
        points[i] = on_board(board, points[i]);
    }
    painter_line(board.painter, points, count, false, width * board.reach, COLOUR_NIGHT);
}

static vec2s moved(vec2s from, vec2s direction, float distance) {
    return glms_vec2_add(from, glms_vec2_scale(direction, distance));
}

// Mirrors points for a left turn, and centres them.
static void arrange(vec2s *points, int count, Side side) {
    vec2s low = points[0], high = low;
    for (int i = 1; i < count; i++) {
        low = glms_vec2_minv(low, points[i]);
        high = glms_vec2_maxv(high, points[i]);
    }
    for (int i = 0; i < count; i++) {
        points[i] = glms_vec2_sub(points[i], glms_vec2_lerp(low, high, 0.5f));
        points[i].x *= -side_sign(side);
    }
}

static void draw_arrow(Board board, const Arrow *arrow, Side side) {
    enum { SHAFT = ARC_POINTS + 2 };
    vec2s points[SHAFT + 3] = {v2(0, arrow->lead_in)};
    float turn_rad = glm_rad(arrow->turn_deg);
    for (int i = 0; i < ARC_POINTS; i++) {
        float angle = turn_rad * i / (ARC_POINTS - 1);
        points[1 + i] = v2(arrow->radius * (1 - cosf(angle)), -arrow->radius * sinf(angle));
    }
    vec2s onward = v2(sinf(turn_rad), -cosf(turn_rad)), right = v2(-onward.y, onward.x);
    vec2s neck = moved(points[ARC_POINTS], onward, arrow->lead_out);
    points[SHAFT - 1] = moved(neck, onward, HEAD / 4);
    // Mirroring must leave the head's corners clockwise.
    points[SHAFT] = moved(neck, right, HEAD * side_sign(side));
    points[SHAFT + 1] = moved(neck, onward, 1.4f * HEAD);
    points[SHAFT + 2] = moved(neck, right, -HEAD * side_sign(side));
    arrange(points, COUNT_OF(points), side);
    draw_stroke(board, points, SHAFT, STROKE);
    const vec2s head[] = {on_board(board, points[SHAFT]), on_board(board, points[SHAFT + 1]),
                          on_board(board, points[SHAFT + 2])};
    painter_polygon(board.painter, head, COUNT_OF(head), COLOUR_NIGHT);
}

static void draw_crest(Board board) {
    vec2s points[2 * ARC_POINTS + 1];
    for (int i = 0; i < COUNT_OF(points); i++) {
        float x = (float)i / ARC_POINTS - 1;
        points[i] = v2(1.25f * x, -0.5f * cosf(PI * x));
    }
    draw_stroke(board, points, COUNT_OF(points), STROKE);
}

// As on a map: two parapets with splayed ends.
static void draw_bridge(Board board) {
    for (int side = -1; side <= 1; side += 2) {
        vec2s points[] = {v2(0.85f * side, -0.9f), v2(0.42f * side, -0.45f), v2(0.42f * side, 0.45f),
                          v2(0.85f * side, 0.9f)};
        draw_stroke(board, points, COUNT_OF(points), STROKE);
    }
}

// A road that runs away from the eye: with a centre line if it is tarmac, and otherwise with stones.
static void draw_surface(Board board, Surface surface) {
    static const float stones[][3] = {{-0.42f, 0.68f, 0.17f}, {0.08f, 0.74f, 0.12f}, {0.5f, 0.6f, 0.16f},
                                      {-0.05f, 0.24f, 0.17f}, {0.3f, -0.08f, 0.11f}, {-0.26f, -0.2f, 0.11f},
                                      {0.05f, -0.56f, 0.1f}};
    for (int side = -1; side <= 1; side += 2) {
        draw_stroke(board, (vec2s[]){v2(1.05f * side, 0.88f), v2(0.45f * side, -0.88f)}, 2, 0.7f * STROKE);
        if (surface == SURFACE_TARMAC) {
            draw_stroke(board, (vec2s[]){v2(0, 0.88f * side), v2(0, 0.2f * side)}, 2, 0.7f * STROKE);
        }
    }
    for (int i = 0; i < COUNT_OF(stones) && surface != SURFACE_TARMAC; i++) {
        painter_disc(board.painter, on_board(board, v2(stones[i][0], stones[i][1])),
                     stones[i][2] * board.reach, COLOUR_NIGHT);
    }
}

static void draw_chequers(Board board) {
    const float side = 1.8f / CHEQUERS;
    for (int row = 0; row < CHEQUERS; row++) {
        for (int column = row % 2; column <= CHEQUERS; column += 2) {
            vec2s at = v2(side * (column - CHEQUERS / 2.0f), side * (row + 0.5f - CHEQUERS / 2.0f));
            painter_panel(board.painter,
                          rect_around(on_board(board, at), side * board.reach, side * board.reach), 1,
                          COLOUR_NIGHT);
        }
    }
}

// Null for a call that is no corner.
static const Arrow *arrow_of(const PaceNote *note) {
    switch (note->call) {
    case CALL_BEND:
        return &bend_arrows[note->severity];
    case CALL_SQUARE:
        return &square_arrow;
    case CALL_HAIRPIN:
        return &hairpin_arrow;
    default:
        return NULL;
    }
}

static void draw_picture(Board board, const PaceNote *note) {
    switch (note->call) {
    case CALL_BEND: {
        // The number stands on the outside of the bend, clear of the arrow's head.
        float outward = side_sign(note->side) * board.reach;
        label_draw(board.painter, v2(board.centre.x + outward - 2, board.centre.y),
                   style_display(1.55f * board.reach, COLOUR_NIGHT, ALIGN_CENTRE),
                   phrase("%d", note->severity).text);
        board.centre.x -= 0.66f * outward;
        draw_arrow(board, arrow_of(note), note->side);
        break;
    }
    case CALL_SQUARE:
    case CALL_HAIRPIN:
        draw_arrow(board, arrow_of(note), note->side);
        break;
    case CALL_CREST:
        draw_crest(board);
        break;
    case CALL_BRIDGE:
        draw_bridge(board);
        break;
    case CALL_SURFACE:
        draw_surface(board, note->surface);
        break;
    case CALL_FINISH:
        draw_chequers(board);
        break;
    }
}

static Phrase title_of(const PaceNote *note) {
    static const char *const titles[] = {[CALL_SQUARE] = "SQUARE",
                                         [CALL_HAIRPIN] = "HAIRPIN",
                                         [CALL_CREST] = "CREST",
                                         [CALL_BRIDGE] = "BRIDGE",
                                         [CALL_FINISH] = "FINISH"};
    if (note->call == CALL_BEND) {
        return phrase("%s%s", note->is_long ? "LONG " : "", note->side == SIDE_LEFT ? "LEFT" : "RIGHT");
    }
    return phrase_capitals(note->call == CALL_SURFACE ? surface_names[note->surface] : titles[note->call]);
}

static void draw_remark(Painter *painter, Rect strip, float scale, Colour colour, const char *text) {
    painter_panel(painter, strip, 7 * scale, colour_faded(COLOUR_NIGHT, 0.88f));
    label_draw(painter, rect_centre(strip), style_value(roundf(16 * scale), colour, ALIGN_CENTRE), text);
}

// Under a sign: how the bend changes, and how far it is to the next call.
static void draw_remarks(Painter *painter, Rect strip, const PaceNote *note, float scale) {
    if (note->trend != TREND_STEADY) {
        bool tightens = note->trend == TREND_TIGHTENS;
        draw_remark(painter, rect_next_row(&strip, 3), scale, tightens ? COLOUR_ACCENT : COLOUR_TEXT,
                    tightens ? "TIGHTENS" : "OPENS");
    }
    if (note->then_m > 0) {
        draw_remark(painter, strip, scale, COLOUR_TEXT,
                    phrase("THEN %s", phrase_way(painter->taste, note->then_m).text).text);
    }
}

static void draw_sign(Painter *painter, vec2s top, const PaceNote *note, float scale) {
    const Arrow *arrow = arrow_of(note);
    uint32_t plain = note->call == CALL_FINISH ? finish_colour : road_colour;
    Rect face = {top.x - WIDTH * scale / 2, top.y, WIDTH * scale, HEIGHT * scale};
    painter_panel(painter, face, 13 * scale, colour_from_hex(arrow ? arrow->colour : plain));
    painter_outline(painter, rect_inset(face, -1), 14 * scale, 2.5f, COLOUR_NIGHT);
    draw_picture((Board){painter, v2(top.x, top.y + 0.39f * face.height), 0.31f * face.height}, note);
    label_draw(painter, v2(top.x, top.y + 0.845f * face.height),
               style_value(roundf(17 * scale), COLOUR_NIGHT, ALIGN_CENTRE), title_of(note).text);
    draw_remarks(painter, (Rect){face.x, rect_bottom(face) + 4, face.width, 26 * scale}, note, scale);
}

void signs_draw(const Signs *signs, Painter *painter, vec2s top) {
    for (int i = signs->count - 1; i >= 0; i--) {
        float place = i + signs->slide, queued = fminf(place, 1);
        float x = top.x + place * (QUEUED_SCALE * WIDTH + GAP) + queued * (1 - QUEUED_SCALE) * WIDTH / 2;
        float arrived = ease_out(signs->ages_s[i], 0.18f);
        painter->layer = (Layer){arrived, v2(0, -12 * (1 - arrived))};
        // Two sizes only: every size of letter takes room in the glyph atlas.
        draw_sign(painter, v2(x, top.y), &signs->notes.items[signs->first + i],
                  place < 0.5f ? 1 : QUEUED_SCALE);
    }
    painter->layer = LAYER_PLAIN;
}
