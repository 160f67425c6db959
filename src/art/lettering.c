#include "art/lettering.h"

#include "core/error.h"

// In units of the glyphs' grid, which is 4 wide and 6 high.
#define GLYPH_HEIGHT 6.0f
#define STROKE 0.9f
#define SPACING 2.2f
#define SLANT 0.18f

typedef struct {
    char character;
    float width;
    const char *strokes; // runs of "xy" points, parted by spaces
} Glyph;

static const Glyph glyphs[] = {
    {'0', 4, "103041453616050110"},
    {'1', 1, "051610"},
    {'2', 4, "0516364544010040"},
    {'3', 4, "063645443342413000 1333"},
    {'4', 4, "30360242"},
    {'5', 4, "4606033342413000"},
    {'6', 4, "36160501103041423303"},
    {'7', 4, "064610"},
    {'8', 4, "13040516364544331302011030414233"},
    {'9', 4, "10304145361605041343"},
    {'A', 4, "000516364540 0343"},
    {'B', 4, "00063645443303 3342413000"},
    {'C', 4, "461605011040"},
    {'D', 4, "00063645413000"},
    {'E', 4, "46060040 0333"},
    {'F', 4, "000646 0333"},
    {'G', 4, "4616050110404323"},
    {'H', 4, "0006 4046 0343"},
    {'I', 0, "0006"},
    {'J', 4, "4641301001"},
    {'K', 4, "0006 461303 1340"},
    {'L', 4, "060040"},
    {'M', 6, "0006326660"},
    {'N', 4, "00064046"},
    {'O', 4, "103041453616050110"},
    {'P', 4, "00063645433202"},
    {'Q', 4, "103041453616050110 2240"},
    {'R', 4, "00063645443303 2340"},
    {'S', 4, "46160504133342413000"},
    {'T', 4, "0646 2620"},
    {'U', 4, "060110304146"},
    {'V', 4, "062046"},
    {'W', 6, "0610345066"},
    {'X', 4, "0046 0640"},
    {'Y', 4, "062346 2320"},
    {'Z', 4, "06460040"},
    {'&', 4, "4014152635340201102042"},
    {' ', 1, ""},
};

static const Glyph *glyph_of(char character) {
    for (int i = 0; i < COUNT_OF(glyphs); i++) {
        if (glyphs[i].character == character) {
            return &glyphs[i];
        }
    }
    fatal("there is no lettering for '%c'", character);
}

static vec3s on_sign(vec2s point) {
    float up = point.y - GLYPH_HEIGHT / 2;
    return v3(0, -point.x - SLANT * up, up);
}

// With pointed ends, which fill the joints.
static void add_stroke(Builder *builder, vec2s from, vec2s to) {
    vec2s along = glms_vec2_scale_as(glms_vec2_sub(to, from), STROKE / 2);
    vec2s side = v2(-along.y, along.x);
    builder_quad(builder, on_sign(glms_vec2_sub(from, along)), on_sign(glms_vec2_sub(from, side)),
                 on_sign(glms_vec2_sub(to, side)), on_sign(glms_vec2_add(to, along)));
    builder_quad(builder, on_sign(glms_vec2_add(to, along)), on_sign(glms_vec2_add(to, side)),
                 on_sign(glms_vec2_add(from, side)), on_sign(glms_vec2_sub(from, along)));
}

static void add_glyph(Builder *builder, const Glyph *glyph, float x) {
    for (const char *point = glyph->strokes; point[0] != '\0' && point[2] != '\0';) {
        if (point[2] == ' ') {
            point += 3;
            continue;
        }
        add_stroke(builder, v2(x + point[0] - '0', point[1] - '0'), v2(x + point[2] - '0', point[3] - '0'));
        point += 2;
    }
}

float lettering_width(const char *text) {
    float width = -SPACING;
    for (const char *c = text; *c; c++) {
        width += glyph_of(*c)->width + SPACING;
    }
    return width / GLYPH_HEIGHT;
}

void lettering_add(Builder *builder, const char *text, float height_m) {
    Transform parent = builder->transform;
    builder->transform = transform_scale(parent, glms_vec3_broadcast(height_m / GLYPH_HEIGHT));
    float x = -lettering_width(text) * GLYPH_HEIGHT / 2;
    for (const char *c = text; *c; c++) {
        add_glyph(builder, glyph_of(*c), x);
        x += glyph_of(*c)->width + SPACING;
    }
    builder->transform = parent;
}
