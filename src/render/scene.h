// All that the renderer needs for one frame. The view fills it; colours given as vec3s are linear.
#pragma once

#include "core/arena.h"
#include "core/mesh.h"
#include "render/horizon.h"
#include "render/taste.h"

// A mesh that the renderer holds. 0 is none.
typedef uint32_t MeshId;

typedef enum {
    MATERIAL_PLAIN,    // the vertex's colour, gloss and glow
    MATERIAL_PAINT,    // plain under a clear coat that mirrors the sky
    MATERIAL_FOLIAGE,  // plain, and lit a little from behind
    MATERIAL_TEXTURED, // plain, with the vertex's texture laid in level courses at its true size; no uv
    MATERIAL_CUTOUT,   // foliage, on both sides, in the shape of the vertex's texture; uv is from 0 to 1
    MATERIAL_WATER,    // opaque, rippled, and a mirror of the sky
    MATERIAL_TERRAIN,  // grass, or rock where it is steep; uv is the share of sand, and of snow
    MATERIAL_ROAD,     // asphalt unless textured, and wet; uv is metres left of the centre line, and along it
    MATERIAL_GLASS,    // transparent and reflective; drawn forward, far to near
    MATERIAL_DECAL, // a transparent stain just above a surface; far cheaper than glass, as no lamp lights it
    // Textured, with the vertex's facade; uv counts bays to the right and storeys up. The vertex's tint is
    // the share of rooms that are lit when the alpha of the instance's white tint is full.
    MATERIAL_FACADE,
    // Plain, with the vertex's panel; uv is metres from its middle. Its light strips have the instance's tint
    // and glow.
    MATERIAL_PANEL,
    MATERIAL_VEIL,    // a panel as opaque as the instance's tint; sorted with glass, but no lamp lights it
    MATERIAL_SKINNED, // plain, times the mesh's own texture; uv counts from its top left corner
    MATERIAL_SKINNED_GLASS, // likewise, as glass
    MATERIAL_COUNT
} Material;

typedef struct {
    Pose pose;
    vec3s scale; // positive; zero means 1
    Colour tint; // alpha fades glass and decals away; other materials ignore it
    float glow;  // the radiance of a fully glowing white vertex; past about 1.5 it blooms
} Instance;

// A point light, or a spot if it has a direction.
typedef struct {
    vec3s position;
    float range_m; // it fades to nothing here; with 0 it is only a halo and a streak in a wet road
    vec3s colour;  // what it gives a white wall that faces it from close by
    vec3s direction;
    float cone_rad; // from the axis to the rim
    float halo_m;   // radius of a glow in the air round it, which still shows from far away; 0 for none
} Light;

typedef enum {
    PARTICLE_SHAPE_PUFF,  // a billowing cloud
    PARTICLE_SHAPE_FLAME, // a ragged tongue
    PARTICLE_SHAPE_GLINT, // a soft dot
    PARTICLE_SHAPE_FLAKE, // a hard, pointed leaf
} ParticleShape;

// A soft sprite that faces the camera. It hides what is behind it by `opacity`, and adds `glow` besides.
typedef struct {
    ParticleShape shape;
    vec3s position;
    float radius_m;
    vec3s stretch;  // it reaches this much further, both ways
    float turn_rad; // in the picture, if it has no stretch
    vec3s albedo;   // lit by the sky, the sun and the lamps
    float opacity;  // from 0 to 1
    vec3s glow;
    float
        rank; // from 0 to 1; chooses its pattern, and the highest are left out first where there are too many
    float churn; // moves the pattern along it
} Particle;

typedef struct {
    vec3s centre;
    float strength; // from 0 to 1
    vec3s left;     // from the centre to its edge
    float along_m;  // places the pattern
} SkidEnd;

// A piece of a tyre's track, just above the ground.
typedef struct {
    SkidEnd ends[2];
    vec3s tint;      // at full strength, what is under it is multiplied by this
    float roughness; // from 0 for streaks of rubber to 1 for a crumbling rut
} Skid;

typedef struct {
    vec3s position, forward, up;
    float vertical_fov_rad;
} Camera;

// Sky, air and the one light that casts shadows: the moon or the sun.
typedef struct {
    vec3s to_sun, sun_colour;
    float sun_disc_rad;
    vec3s zenith, horizon;         // distant things fade into the sky's own colour
    vec3s sky_light, ground_light; // ambient, from above and from below
    vec3s sun_glow;                // added low in the sky, on the sun's side
    vec3s cloud_colour;            // of a cumulus in full sun, and of an overcast sky
    float cloud_cover;             // 0 is clear and 0.4 fair; 1 is overcast, which hides sun and stars
    float stars;                   // 0 to 1; with any, the light is the moon
    float fog_distance_m;          // where half of a thing's light is lost
    float wetness;                 // of the road, 0 to 1
    float exposure;
} Atmosphere;

// How fast a camera moves, and turns in radians a second about the world's axes.
typedef struct {
    vec3s velocity, spin;
} Drift;

// Zero if no time has passed, or if the change is so sudden that it must be a cut.
Drift drift_between(Camera before, Camera after, float elapsed_s);

// What is shown in place of the lit picture.
typedef enum {
    INSPECT_NOTHING,
    INSPECT_ALBEDO,
    INSPECT_NORMALS,
    INSPECT_DEPTH,
    INSPECT_FINISH, // glow in red, gloss in cyan
    INSPECT_OCCLUSION,
    INSPECT_VELOCITY,
    INSPECT_COUNT
} Inspection;

typedef struct Scene {
    Camera camera;
    Atmosphere atmosphere;
    float time_s;
    Drift drift;
    bool frozen;        // time stands still, so nothing is blurred
    float speed_factor; // from 0 to 1; strengthens bloom, reflections, ambient occlusion and motion blur
    Inspection inspection;
    Taste taste; // scene_clear keeps it
    struct SceneLists *lists;
} Scene;

// Takes all the memory that it will ever need; what is added past its limits is dropped.
void scene_init(Scene *scene, Arena *arena);
// Empties it, and zeroes all but its camera, atmosphere and time.
void scene_clear(Scene *scene);
// Instances of one mesh are drawn together, in whatever order they are added. The renderer culls each
// against the view and against each shadow cascade.
void scene_add(Scene *scene, MeshId mesh, const Instance *instance);

// Something that moves through the world, such as a car.
typedef struct {
    vec3s centre, velocity;
    bool subject; // one at most, which is never blurred and whose paint mirrors its surroundings
} Mover;

// The instances that are added between these two are its parts.
void scene_begin_mover(Scene *scene, Mover mover);
void scene_end_mover(Scene *scene);

// What an occluder hides from the camera is not drawn, but still casts its shadow and shows in paint. It must
// lie within something opaque, and the camera must already be set. Only the lights that follow it are tested.
void scene_add_occluder(Scene *scene, Occluder occluder);
// By the occluders so far.
bool scene_hides(const Scene *scene, WorldBox box);

void scene_add_light(Scene *scene, const Light *light);
void scene_add_particle(Scene *scene, const Particle *particle);
void scene_add_skid(Scene *scene, const Skid *skid);
