// Particles in flight. A particle's whole life follows from its launch in closed form,
// so nothing is stepped and every frame rate gives the same picture.
#pragma once

#include "core/random.h"
#include "view/effects/particle_styles.h"

typedef struct {
    ParticleKind kind;
    vec3s position, velocity;
    vec3s albedo;
    float strength; // scales its opacity and glow
    float size;     // scales its radius
    float floor_m;  // the height at which a falling one bounces
    float rank;     // see Particle; it also varies the spin
} Launch;

// Where particles are seen from.
typedef struct {
    Scene *scene;       // with its camera set
    vec3s eye_velocity; // streaks follow a particle's motion as the camera sees it
    float detail;       // see quality_detail
    float time_s;
} Onlooker;

// Adds it as it is at that age, unless its life has not begun or is over, or it is too far away.
void particle_draw(const Onlooker *onlooker, const Launch *launch, float age_s);

// A random vector within `reach` of zero on each axis.
vec3s particle_scatter(Random *random, vec3s reach);

enum { PARTICLE_RING_SIZE = 16384 };

// The latest launches; in a crowd that fills it, the oldest fade early. Zero is empty.
typedef struct {
    Launch launches[PARTICLE_RING_SIZE];
    float born_s[PARTICLE_RING_SIZE];
    int next, count;
} ParticleRing;

void particle_ring_add(ParticleRing *ring, Launch launch, float born_s);
void particle_ring_draw(const ParticleRing *ring, const Onlooker *onlooker);
