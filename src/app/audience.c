#include "app/audience.h"

// At 0.5 the total would stay the same, and each player's own engine would be too faint to shift by.
#define CROWD_EXPONENT 0.35f

static const Listener *nearest(const Audience *audience, vec3s position) {
    const Listener *best = audience->listeners;
    for (const Listener *other = best + 1; other < audience->listeners + audience->count; other++) {
        if (glms_vec3_distance2(other->position, position) < glms_vec3_distance2(best->position, position)) {
            best = other;
        }
    }
    return best;
}

static vec3s turned(const Listener *from, const Listener *to, vec3s vector) {
    vec3s result = glms_vec3_scale(to->forward, glms_vec3_dot(vector, from->forward));
    result = v3_along(result, to->right, glms_vec3_dot(vector, from->right));
    return v3_along(result, glms_vec3_cross(to->right, to->forward),
                    glms_vec3_dot(vector, glms_vec3_cross(from->right, from->forward)));
}

static Source carried(const Listener *from, const Listener *to, Source source) {
    if (from == to) {
        return source;
    }
    source.position =
        glms_vec3_add(to->position, turned(from, to, glms_vec3_sub(source.position, from->position)));
    source.velocity =
        glms_vec3_add(to->velocity, turned(from, to, glms_vec3_sub(source.velocity, from->velocity)));
    return source;
}

vec3s audience_place(const Audience *audience, vec3s position) {
    return carried(nearest(audience, position), audience->listeners, (Source){.position = position}).position;
}

void audience_gather(const Audience *audience, Soundscape *scape) {
    for (int seat = 0; seat < SOUND_MAX_CARS; seat++) {
        Source *source = &scape->cars[seat].source;
        const Listener *listener = nearest(audience, source->position);
        for (int i = 0; i < audience->count; i++) {
            listener = audience->seats[i] == seat ? &audience->listeners[i] : listener;
        }
        *source = carried(listener, audience->listeners, *source);
    }
    Source *siren = &scape->siren.source;
    *siren = carried(nearest(audience, siren->position), audience->listeners, *siren);
    for (int i = 0; i < scape->fire_count; i++) {
        scape->fires[i] = audience_place(audience, scape->fires[i]);
    }
}

float audience_gain(const Audience *audience) {
    return powf((float)audience->count, -CROWD_EXPONENT);
}
