// A block, or a sight, while it is being built, in the city's own space.
#pragma once

#include "art/city/building_art.h"
#include "art/city/facade.h"
#include "level/city/city.h"

enum { SITE_MAX_SIGNS = 256, SITE_MAX_LAMPS = 256, SITE_MAX_CORES = 128 };

// Each is drawn as well as those before it, from nearer.
typedef enum {
    LAYER_SHELL, // walls and roofs, of MATERIAL_FACADE
    LAYER_TRIM,  // what shapes the outline: cornices, awnings, tanks and trees
    LAYER_FINE,  // railings, ladders and the like
    LAYER_COUNT
} Layer;

// See shop_signs.h.
typedef struct {
    int legend;
    vec3s centre;
    vec2s facing;
    float height_m; // of a letter
    Colour colour;
} ShopSign;

// It shines after dark.
typedef struct {
    vec3s position, colour;
    float range_m, halo_m;
} SiteLamp;

// A solid within a building, from the ground up, that nothing can be seen through.
typedef struct {
    Polygon outline;
    float top_m;
} Core;

typedef struct {
    const City *city;
    const BuildingArt *art;
    Random random;
    Builder shell, trim, fine;
    ShopSign signs[SITE_MAX_SIGNS];
    SiteLamp lamps[SITE_MAX_LAMPS];
    Core cores[SITE_MAX_CORES];
    int sign_count, lamp_count, core_count;
} Site;

// The largest rectangle that was found in an outline.
typedef struct {
    vec2s centre, forward, half_size_m;
} Footprint;

Site *site_create(const City *city, const BuildingArt *art, Arena *arena);
// Empties it, and keeps its memory.
void site_clear(Site *site);
Mesh *site_mesh(Site *site, Layer layer);

// Past the site's limits, these are left out.
void site_add_sign(Site *site, ShopSign sign);
void site_add_lamp(Site *site, vec3s position, Colour colour, float strength, float range_m, float halo_m);
void site_add_core(Site *site, const Polygon *outline, float top_m);

// These draw on the site's random numbers.
Colour site_pick(Site *site, const Palette *palette);
float site_range(Site *site, float low, float high);
int site_below(Site *site, int count);
bool site_chance(Site *site, float probability);
// Gives a skin its own choice of lit rooms.
Skin site_inhabit(Site *site, Skin skin);

// The lowest and the highest of the ground at a wall's ends.
vec2s site_ground_m(const Site *site, Wall wall);
// The longest side on the best street.
Wall lot_front(const Polygon *lot);
// Its size is zero if there is no room.
Footprint footprint_within(const Polygon *outline, vec2s forward, float margin_m);
vec2s footprint_point(Footprint footprint, float forward_share, float left_share);
