// The shapes that a city's buildings are made of. They go into a builder whose transform is the identity.
#pragma once

#include "art/builder.h"
#include "art/colour.h"
#include "level/city/polygon.h"

// A surface. Its windows and texture show only in a mesh of MATERIAL_FACADE.
typedef struct {
    Colour colour, panes;
    Texture texture;
    WindowPattern windows;
    float bay_m, storey_m; // each wall stretches them a little, to fit a whole number
    uint8_t gloss;
    uint8_t glow; // after dark
    bool uplit;   // its glow fades towards the top of each face
    uint8_t lit;  // the share of its rooms that are lit at night
    uint8_t luck; // chooses which
} Skin;

static inline Skin skin_matt(Colour colour) {
    return (Skin){.colour = colour, .gloss = 30};
}

static inline Skin skin_textured(Colour colour, Texture texture) {
    return (Skin){.colour = colour, .texture = texture, .gloss = 30};
}

static inline Skin skin_glowing(Colour colour, uint8_t glow) {
    return (Skin){.colour = colour, .gloss = 90, .glow = glow};
}

static inline Skin skin_blank(Skin skin) {
    skin.windows = WINDOWS_NONE;
    return skin;
}

// Sets the builder's brush, for its own shapes.
Builder *skin_brush(Builder *builder, Skin skin);

// Seen from outside, it runs from `start` to the right.
typedef struct {
    vec2s start, along, out;
    float length_m;
    int street; // the polygon's tag
} Wall;

Wall wall_of(const Polygon *outline, int edge);
Wall wall_part(Wall wall, float from_m, float to_m);
// Moved outwards.
Wall wall_proud(Wall wall, float out_m);
vec3s wall_point(Wall wall, float along_m, float out_m, float z);
int wall_bays(Wall wall, Skin skin);

Polygon outline_rectangle(vec2s centre, vec2s forward, vec2s half_size_m);
// Its sides face forward and round from there; `half_size_m` is to their middles.
Polygon outline_round(vec2s centre, vec2s forward, vec2s half_size_m, int sides);
Polygon outline_chamfered(vec2s centre, vec2s forward, vec2s half_size_m, float cut_m);
// Every side moved outwards, or inwards by less than would make one vanish.
Polygon outline_grown(const Polygon *outline, float out_m);
// What stands against a wall.
Polygon outline_before(Wall wall, float out_m);

// Flat and convex, with no windows.
void facade_face(Builder *builder, Skin skin, const vec3s *corners, int count);
// Whole bays and storeys of windows.
void facade_wall(Builder *builder, Skin skin, Wall wall, float foot_m, float top_m);
void facade_walls(Builder *builder, Skin skin, const Polygon *outline, float foot_m, float top_m);
void facade_lid(Builder *builder, Skin skin, const Polygon *outline, float z);
// Walls with a lid.
void facade_prism(Builder *builder, Skin skin, const Polygon *outline, float foot_m, float top_m);
// A box that juts from a wall, closed below too.
void facade_ledge(Builder *builder, Skin skin, Wall wall, float out_m, float foot_m, float top_m);
// Seen from both sides.
void facade_sheet(Builder *builder, Skin skin, Wall wall, float foot_m, float top_m);
// Draws a profile of (metres outwards, z) points round an outline. One that runs upwards faces outwards.
void facade_moulding(Builder *builder, Skin skin, const Polygon *outline, const vec2s *profile, int count);
void facade_band(Builder *builder, Skin skin, const Polygon *outline, float out_m, float foot_m, float top_m);
void facade_pyramid(Builder *builder, Skin skin, const Polygon *outline, float foot_m, float top_m);

// A plane that passes through `at`, and climbs by `rise` for each metre east and north.
typedef struct {
    vec3s at;
    vec2s rise;
} Slope;
// A solid with a sloping top, which is nowhere below its foot.
void facade_wedge(Builder *builder, Skin top, Skin sides, const Polygon *outline, float foot_m, Slope slope);
