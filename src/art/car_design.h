// The shape of a car, as read from assets/bodies/NAME.json; docs/cars.md describes the format. A design is
// the left half of a car, with x from midway between the axles and z from the ground.
#pragma once

#include "core/arena.h"
#include "core/json.h"
#include "core/mesh.h"

enum { CAR_MAX_SECTIONS = 16, CAR_MAX_POINTS = 16 };

typedef enum { DETAIL_NEAR, DETAIL_MIDDLE, DETAIL_FAR, DETAIL_COUNT } Detail;

typedef enum {
    FINISH_PAINT,
    FINISH_STRIPE,
    FINISH_SEAM,
    FINISH_WHITE,
    FINISH_BLACK,
    FINISH_PLASTIC,
    FINISH_CAVITY,
    FINISH_METAL,
    FINISH_RED,
    FINISH_CLOTH,
    FINISH_GLASS,
    FINISH_HEADLAMP,
    FINISH_AMBER,
    FINISH_TAIL_LAMP,
    FINISH_REVERSE_LAMP,
    FINISH_YELLOW,
    FINISH_SIGN,
    FINISH_NEON,
    FINISH_COUNT
} Finish;

// Where a flat drawing is laid on a shell, and its coordinates: (x, z), (x, y), (y, z), (y, z) and (section,
// point).
typedef enum { VIEW_SIDE, VIEW_TOP, VIEW_FRONT, VIEW_REAR, VIEW_SURFACE, VIEW_COUNT } View;

// A convex outline or a line, drawn on a shell.
typedef struct {
    View view;
    float beyond_m; // it marks only what lies at least this far from the origin towards the viewer
    vec2s points[CAR_MAX_POINTS];
    int point_count;
    float line_width_m; // 0 for a filled outline
    int chequer[2]; // a rectangle is cut into this many columns and rows, and every other cell is left out
    int layer;      // a patch covers those of lower layers
    bool inlaid;    // it takes the place of the skin, instead of lying on it
    Finish finish;
    Detail until; // the coarsest detail that has it
} Patch;

typedef struct {
    vec3s points[CAR_MAX_POINTS]; // from the bottom to the top
    float bow;                    // each point is moved back by this times the square of its y
    bool crease;
} Section;

// Where the race number goes.
typedef struct {
    View view;
    vec2s centre;
    float height_m;
} NumberPlace;

// A curved skin through cross-sections, from the front to the back.
typedef struct {
    Section sections[CAR_MAX_SECTIONS];
    int section_count, point_count;
    bool creases[CAR_MAX_POINTS]; // by point
    bool capped;
    float offset_m; // of its own middle, to the left of the car's; it then has both of its halves there
    Finish finish;
    Patch *patches;
    int patch_count;
    NumberPlace *numbers;
    int number_count;
} Shell;

typedef enum { SHAPE_BOX, SHAPE_POD, SHAPE_SLAB, SHAPE_CYLINDER, SHAPE_TUBE, SHAPE_TEXT, SHAPE_COUNT } Shape;

// A solid that is fixed to the body.
typedef struct {
    Shape shape;
    vec3s centre, size;           // of a box, a pod or text
    vec3s points[CAR_MAX_POINTS]; // a slab's convex outline in x and z, or the path of a cylinder or a tube
    int point_count;
    float span_m[2]; // of a slab, in y
    float radius_m;
    char text[16];
    bool forwards; // the text is read from in front, and not from behind
    bool single;   // it has no twin on the right
    Finish finish;
    Detail until;
} Part;

typedef struct {
    float gap_m;      // between the tyre and the arch
    float flare_m;    // how far round the arch the body starts to swell
    float squareness; // of the flare: 0 is round, 1 is boxy
    Finish finish;
} ArchStyle;

typedef struct {
    float width_m;
    float rim_share; // of the wheel's radius
    int spokes;
    float spoke_width_m;
    Colour colour;
} WheelStyle;

typedef struct {
    vec3s pivot; // of the left one
    float radius_m, length_m;
} ThrusterStyle;

// A design with no nacelle has no sections there.
enum { SHELL_BODY, SHELL_CABIN, SHELL_NACELLE, SHELL_COUNT };

typedef struct {
    Shell shells[SHELL_COUNT];
    Part *parts;
    int part_count;
    bool hovers; // it has thrusters, and no arches, wheels or exhaust
    ThrusterStyle thruster;
    ArchStyle arch;
    WheelStyle wheel;
    vec3s headlamp, tail_lamp; // where their light comes from
    vec3s exhaust;             // the mouth of the pipe
} CarDesign;

// What the simulation decides about a car's shape.
typedef struct {
    float wheelbase_m, axle_width_m, wheel_radius_m;
} Chassis;

// Faults are left in the reader.
CarDesign *car_design_read(JsonReader *reader, Arena *arena);
// The built-in design of that name.
CarDesign *car_design_load(const char *name, Arena *arena);
