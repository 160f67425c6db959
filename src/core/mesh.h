// Triangles in main memory: what `art` makes and `render` uploads.
#pragma once

#include "core/maths.h"

typedef struct {
    uint8_t r, g, b, a; // sRGB
} Colour;

// From 0xRRGGBB, opaque.
static inline Colour colour_from_hex(uint32_t hex) {
    return (Colour){hex >> 16, hex >> 8, hex, 255};
}

// The pictures in assets/textures. Each adds detail to a vertex's own colour, gloss and glow.
typedef enum {
    TEXTURE_NONE,
    TEXTURE_BRICK,
    TEXTURE_ASHLAR,
    TEXTURE_SLATE,
    TEXTURE_PLANKS,
    TEXTURE_PANE,
    TEXTURE_ROCK,
    TEXTURE_GRASS,
    TEXTURE_SAND,
    TEXTURE_SNOW,
    TEXTURE_ASPHALT,
    TEXTURE_GRAVEL,
    TEXTURE_WATER,
    // Cut-outs, which stand on the middle of the edge where v is 0.
    TEXTURE_TUFT,
    TEXTURE_FERN,
    TEXTURE_SPRIG,
    TEXTURE_COUNT
} Texture;

// What fills one bay of one storey of a facade. shaders/facade.glsl has their shapes.
typedef enum {
    WINDOWS_NONE,
    WINDOWS_SASH,
    WINDOWS_ARCHED,
    WINDOWS_SHUTTERED,
    WINDOWS_FRENCH,
    WINDOWS_RIBBON,
    WINDOWS_CURTAIN,
    WINDOWS_PIERS,
    WINDOWS_GRID,
    WINDOWS_WORKS,
    WINDOWS_SHOP,
    WINDOWS_LOBBY,
    WINDOWS_RIBS, // no windows, but upright stripes
    WINDOWS_COUNT
} WindowPattern;

typedef struct {
    uint8_t r, g, b; // of the glass, or of the shutters and frames round clear glass
    uint8_t kind;    // WindowPattern + 32 * the wall's Texture
} Facade;

static inline Facade facade_of(WindowPattern pattern, Colour panes, Texture wall) {
    assert(wall <= TEXTURE_ROCK);
    return (Facade){panes.r, panes.g, panes.b, (uint8_t)(pattern + 32 * wall)};
}

// What is drawn on a panel, within its bevel. shaders/panel.glsl has their shapes.
typedef enum {
    PATTERN_PLATE,
    PATTERN_BAND,     // a light strip across its middle
    PATTERN_OUTLINE,  // a light strip round it
    PATTERN_FIELD,    // an outline, round a lattice
    PATTERN_RIBS,     // corrugated
    PATTERN_LIT_RIBS, // with an outline
    PATTERN_CHEVRON,  // of light, pointing up
    PATTERN_LIGHT,    // all over
} PanelPattern;

enum { PANEL_STEPS_PER_M = 32 };

typedef struct {
    uint8_t half_width, half_height; // in those steps
    uint8_t pattern;
} Panelling;

typedef struct {
    vec3s position;
    vec3s normal;
    vec2s uv;      // its meaning is the material's
    Colour colour; // alpha is baked ambient light (255 is open sky), or opacity in a transparent material
    uint8_t gloss; // 0 is matt, 255 a mirror
    uint8_t glow;  // how much of the colour is emitted, scaled by the instance's glow
    uint8_t tint;  // how far the colour is multiplied by the instance's tint, such as a car's paint
    uint8_t sway;  // how far the wind moves it
    // The same at every corner of a triangle; the material says which shows, if either.
    union {
        Texture texture;
        Facade facade;
        Panelling panel;
    };
} Vertex;

// Front faces wind anticlockwise.
typedef struct {
    Vertex *vertices;
    uint32_t *indices;
    int vertex_count, index_count;
} Mesh;
