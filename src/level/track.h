// The description of a place. Everything else in a level is built from this alone.
#pragma once

#include "core/maths.h"
#include "model/model_hash.h"

typedef enum { THEME_NIGHT, THEME_ALPINE, THEME_DESERT, THEME_CAMPUS, THEME_COUNT } Theme;
extern const char *const theme_names[THEME_COUNT];
// The theme of a seed when the player has not chosen one. Seeds take them in turn, from night for seed 1.
Theme theme_of_seed(uint32_t seed);

typedef enum {
    SURFACE_TARMAC,
    SURFACE_KERB,
    SURFACE_GRAVEL,
    SURFACE_GRASS,
    SURFACE_ROCK,
    SURFACE_COUNT
} Surface;
extern const char *const surface_names[SURFACE_COUNT];

// What lies round the road. A city or a tag court comes from the terrain seed, and so do its points.
typedef enum { SETTING_COUNTRY, SETTING_CITY, SETTING_CITY_CIRCUIT, SETTING_COURT, SETTING_COUNT } Setting;
extern const char *const setting_names[SETTING_COUNT];

// Which tag court it is: the terrain seed's, or one of those in assets/courts.
typedef enum { DESIGN_SEEDED, DESIGN_YARD, DESIGN_COUNT } Design;
extern const char *const design_names[DESIGN_COUNT];

enum { TRACK_GENERATOR_VERSION = 1, TRACK_MAX_POINTS = 2048, TRACK_NAME_SIZE = 64 };
#define TRACK_NARROWEST_M 6.0f
#define TRACK_WIDEST_M 30.0f
#define TRACK_STEEPEST_BANK_RAD 0.35f
#define TRACK_FURTHEST_M 10000.0f
#define TRACK_LONGEST_HANDLE_M 2000.0f

// A knot of a cubic Bézier path. The first one is on the start line.
typedef struct {
    vec3s position;
    vec3s handle_in, handle_out; // relative to the position
    float width_m;
    float bank_rad;  // positive raises the right edge, as a left-hand bend wants
    Surface surface; // from here to the next point
} TrackPoint;

typedef enum { OBSTACLE_CONE, OBSTACLE_BARREL, OBSTACLE_TYRES, OBSTACLE_KIND_COUNT } ObstacleKind;
extern const char *const obstacle_names[OBSTACLE_KIND_COUNT];
enum { TRACK_MAX_OBSTACLES = 128 };

// Something loose, for cars to knock about. It starts upright, on the road or ground nearest to its height.
typedef struct {
    ObstacleKind kind;
    vec3s position;
} Obstacle;

typedef struct {
    char name[TRACK_NAME_SIZE];
    Setting setting;
    Design design;
    ModelHash model; // of a court that is imported, and does not come from the seed
    Theme theme;
    uint32_t terrain_seed;
    int generator_version;
    int laps;
    bool closed;
    int point_count;
    TrackPoint points[TRACK_MAX_POINTS];
    int obstacle_count;
    Obstacle obstacles[TRACK_MAX_OBSTACLES];
} Track;

static inline bool track_is_city(const Track *track) {
    return track->setting == SETTING_CITY || track->setting == SETTING_CITY_CIRCUIT;
}

static inline bool track_is_imported(const Track *track) {
    return track->setting == SETTING_COURT && model_hash_is_set(track->model);
}

// Equal for two descriptions of the same place, whatever their names and laps. Records and ghosts are filed
// under it, so it never changes.
uint64_t track_fingerprint(const Track *track);

// The circuit of a seed. It never fails, and the theme changes only its surfaces.
void track_generate(Track *track, uint32_t seed, Theme theme);
