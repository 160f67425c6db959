// Each cloud is a heap of balls with a flat underside. Lengths are in texels, with y upwards.
#include "core/random.h"
#include "patterns.h"
#include "recipes.h"

enum { PUFFS = 46 };
static const float depth_range = 20; // within the outline, where blue is full

// Those that are low in the sky are far away, so they are small and many. They are painted first.
static const struct {
    int count;
    float lowest, highest, half_width;
} banks[] = {{17, 14, 34, 40}, {11, 42, 72, 62}, {7, 84, 150, 92}};

typedef struct {
    vec2s base;
    float half_width, height;
    struct {
        vec2s centre; // from the base
        float radius;
    } puffs[PUFFS];
} Cloud;

static Cloud cloud_heap(vec2s base, float half_width, Random *random) {
    Cloud cloud = {
        .base = base, .half_width = half_width, .height = half_width * random_range(random, 0.36f, 0.66f)};
    float peak = random_range(random, -0.35f, 0.35f);
    for (int i = 0; i < PUFFS; i++) {
        float x = random_range(random, -1, 1);
        float top = cloud.height * (0.16f + 0.84f * smoothstep(1, 0, fabsf(x - peak)));
        float radius = top * random_range(random, 0.2f, 0.42f) + 0.03f * half_width;
        cloud.puffs[i].centre = v2(x * half_width, (top - radius) * random_range(random, 0.05f, 1.05f));
        cloud.puffs[i].radius = radius;
    }
    return cloud;
}

// Red, green and blue, from 0 to 1, but that blue is negative outside the outline.
static vec3s cloud_at(const Cloud *cloud, vec2s offset) {
    float depth = -depth_range;
    float weights = 1e-9f;
    vec2s facing = {0};
    for (int i = 0; i < PUFFS; i++) {
        float radius = cloud->puffs[i].radius;
        vec2s out = glms_vec2_divs(glms_vec2_sub(offset, cloud->puffs[i].centre), radius);
        float inside = 1 - glms_vec2_norm(out);
        float weight = square(square(fmaxf(inside + 0.25f, 0))) * (1 + i % 4 * 3);
        depth = fmaxf(depth, inside * radius);
        facing = glms_vec2_add(facing, glms_vec2_scale(out, weight));
        weights += weight;
    }
    facing = glms_vec2_divs(facing, weights);
    return v3(0.5f + 0.3f * facing.x + 0.22f * offset.x / cloud->half_width,
              0.2f + 0.22f * facing.y + 0.7f * sqrtf(ramp(0, cloud->height, offset.y)),
              fminf(depth + 1.5f, 0.8f * offset.y + 2) / depth_range);
}

static uint8_t byte_of(float share) {
    return (uint8_t)(255 * clamp(share, 0, 1) + 0.5f);
}

static void paint_cloud(Colour *texels, const Cloud *cloud) {
    int reach = (int)(1.4f * cloud->half_width) + 8;
    int top = min_int((int)(cloud->base.y + 1.2f * cloud->height) + 10, CLOUDS_HEIGHT);
    for (int y = max_int((int)cloud->base.y - 10, 0); y < top; y++) {
        for (int x = (int)cloud->base.x - reach; x < (int)cloud->base.x + reach; x++) {
            vec2s place = v2((float)x / CLOUDS_WIDTH, (float)y / CLOUDS_HEIGHT);
            vec2s fluff = v2(pattern_fractal(place, 160, 20, 1), pattern_fractal(place, 160, 20, 4));
            fluff.y *= 0.35f + 0.65f * ramp(0, 12, y - cloud->base.y);
            vec3s value =
                cloud_at(cloud, v2(x - cloud->base.x + 4.5f * fluff.x, y - cloud->base.y + 4.5f * fluff.y));
            Colour *texel = &texels[(CLOUDS_HEIGHT - 1 - y) * CLOUDS_WIDTH + wrap_int(x, CLOUDS_WIDTH)];
            // Its shading runs on past its outline, unless another cloud is there, or filtering would leave a
            // rim.
            float cover = texel->b > 0 ? ramp(0, 0.15f, value.z) : ramp(-0.15f, -0.08f, value.z);
            texel->r = byte_of(lerp(texel->r / 255.0f, value.x, cover));
            texel->g = byte_of(lerp(texel->g / 255.0f, value.y, cover));
            texel->b = byte_of(fmaxf(texel->b / 255.0f, value.z));
        }
    }
}

void clouds_paint(Colour *texels) {
    for (int i = 0; i < CLOUDS_WIDTH * CLOUDS_HEIGHT; i++) {
        texels[i] = (Colour){128, 128, 0, 255};
    }
    Random random = random_stream(3, "clouds");
    for (int bank = 0; bank < COUNT_OF(banks); bank++) {
        for (int i = 0; i < banks[bank].count; i++) {
            float x = (i + random_range(&random, 0, 0.8f)) * CLOUDS_WIDTH / banks[bank].count;
            float y = random_range(&random, banks[bank].lowest, banks[bank].highest);
            float half_width = banks[bank].half_width * random_range(&random, 0.55f, 1.25f);
            Cloud cloud = cloud_heap(v2(x, y), half_width, &random);
            paint_cloud(texels, &cloud);
        }
    }
}
