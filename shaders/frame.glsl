// What every pass knows about the scene; FrameUniforms in frame.c fills it. Positions in shaders are
// relative to the eye, along the world's axes.
//
// eye_right and eye_up reach the edges of the view, one metre ahead; on the forward path, which draws upside down,
// eye_up points down. white_level is the radiance of white paint that faces the sun. pixel_size is a part of the view.
#define MATRICES(F) F(mat4, projection) F(mat4, to_sun_axes) F(mat4, cascade_fits)
#define EYE(F) F(vec3, eye) F(float, time_s) F(vec3, eye_right) F(float, exposure) F(vec3, eye_up) F(float, wetness)
#define SUN(F) F(vec3, eye_forward) F(float, fog_per_m) F(vec3, to_sun) F(float, sun_disc_rad) F(vec3, sun_colour)
#define SKY(F) F(float, stars) F(vec3, zenith) F(float, pixel_rad) F(vec3, horizon) F(float, shadow_texels)
#define AMBIENT(F) F(vec3, sky_light) F(float, cloud_cover) F(vec3, ground_light) F(float, speed_factor)
#define GLOW(F) F(vec3, sun_glow) F(float, white_level) F(vec3, cloud_colour) F(float, light_falloff)
#define FRAME(F) MATRICES(F) EYE(F) SUN(F) SKY(F) AMBIENT(F) GLOW(F) F(vec2, pixel_size)

#define DECLARE(type, name) type name;
#define DECLARE_FLAT(type, name) flat type name;
#define COPY(type, name) relayed.name = name;

// llvmpipe gathers a uniform afresh for every pixel, in 23 instructions a number, where a flat input takes one.
// So with RELAY the vertex shader hands them on, and the linker drops those that are not read. A GPU need not
// have room for so many inputs, and has no use for them.
#if RELAY && !VERTEX_STAGE
in Relay { FRAME(DECLARE_FLAT) };
#else
layout(std140) uniform Frame { FRAME(DECLARE) };
#endif

// Every vertex shader calls this.
#if RELAY && VERTEX_STAGE
out Relay { FRAME(DECLARE_FLAT) } relayed;

void relay_frame() {
    FRAME(COPY)
}
#else
void relay_frame() {
}
#endif

const float NEAR_M = 0.25, FAR_M = 8000.0; // as in lens.h

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}

// The same as smoothstep, but with constant ends it needs no division.
float ease(float low, float high, float value) {
    float along = saturate((value - low) * (1.0 / (high - low)));
    return along * along * (3.0 - 2.0 * along);
}

float square(float value) {
    return value * value;
}

float brightest(vec3 colour) {
    return max(colour.r, max(colour.g, colour.b));
}

// Unlike normalize, it is defined for zero.
vec3 unit(vec3 vector) {
    return vector * inversesqrt(dot(vector, vector) + 1e-12);
}

#if !VERTEX_STAGE
// In the view, from 0 to 1.
vec2 pixel_place() {
    return gl_FragCoord.xy * pixel_size;
}
#endif

// Towards a place in the view, given from 0 to 1. Times a depth, it is a position.
vec3 ray_through(vec2 place) {
    return eye_forward + eye_right * (place.x * 2.0 - 1.0) + eye_up * (place.y * 2.0 - 1.0);
}
