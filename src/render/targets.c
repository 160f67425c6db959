#include "render/targets.h"

#include "core/error.h"
#include "core/maths.h"

typedef struct {
    GLint internal;
    GLenum layout, type;
    GLint filter;
    GLenum attachment;
} Format;

static const Format words = {GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT, GL_NEAREST, GL_COLOR_ATTACHMENT0};
static const Format halves = {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT, GL_LINEAR, GL_COLOR_ATTACHMENT0};
// Asked for like this, Mesa stores the window's own byte order, for which llvmpipe has a fast path.
static const Format bytes = {GL_RGBA, GL_BGRA, GL_UNSIGNED_BYTE, GL_LINEAR, GL_COLOR_ATTACHMENT0};
static const Format depths = {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, GL_NEAREST,
                              GL_DEPTH_ATTACHMENT};
static const Format shadows = {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT, GL_LINEAR,
                               GL_DEPTH_ATTACHMENT};

void texture_bind(TextureUnit unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
}

void cube_bind(TextureUnit unit, const CubeTarget *cube) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_CUBE_MAP, cube->faces[0].texture);
}

static GLuint texture_create(GLenum kind, const Format *format) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE0 + UNIT_SOURCE);
    glBindTexture(kind, texture);
    glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, format->filter);
    glTexParameteri(kind, GL_TEXTURE_MAG_FILTER, format->filter);
    glTexParameteri(kind, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(kind, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

// Leaves it bound.
static GLuint picture_create(const Format *format, int width, int height) {
    GLuint texture = texture_create(GL_TEXTURE_2D, format);
    glTexImage2D(GL_TEXTURE_2D, 0, format->internal, width, height, 0, format->layout, format->type, NULL);
    return texture;
}

// Gives the target a framebuffer that draws into one image of its texture. `depth` is a texture, or 0.
static Target attach(Target target, GLenum image, const Format *format, GLuint depth) {
    glGenFramebuffers(1, &target.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, format->attachment, image, target.texture, 0);
    if (format->attachment == GL_DEPTH_ATTACHMENT) {
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }
    if (depth) {
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth, 0);
    }
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        fatal("the graphics driver cannot draw into a %dx%d texture", target.width, target.height);
    }
    return target;
}

// Leaves the texture bound.
static Target target_create(const Format *format, int width, int height, GLuint depth) {
    Target target = {.texture = picture_create(format, width, height), .width = width, .height = height};
    return attach(target, GL_TEXTURE_2D, format, depth);
}

static CubeTarget cube_create(const Format *format, int texels, GLuint depth) {
    Target target = {
        .texture = texture_create(GL_TEXTURE_CUBE_MAP, format), .width = texels, .height = texels};
    // Some drivers draw into no face until all six exist.
    for (int face = 0; face < CUBE_FACES; face++) {
        glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, format->internal, texels, texels, 0,
                     format->layout, format->type, NULL);
    }
    CubeTarget cube = {.depth = depth};
    for (int face = 0; face < CUBE_FACES; face++) {
        cube.faces[face] = attach(target, GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, format, depth);
    }
    return cube;
}

static void cube_free(CubeTarget *cube) {
    for (int face = 0; face < CUBE_FACES; face++) {
        glDeleteFramebuffers(1, &cube->faces[face].framebuffer);
    }
    glDeleteTextures(1, &cube->faces[0].texture);
    glDeleteTextures(1, &cube->depth);
}

void target_bind(const Target *target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width, target->height);
}

void target_free(Target *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->texture);
    *target = (Target){0};
}

void target_fit_shadows(Target *target, int width, int height) {
    if (target->width == width && target->height == height) {
        return;
    }
    target_free(target);
    *target = target_create(&shadows, width, height, 0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL);
}

// For a target that is read pixel by pixel. Leaves it bound.
static Target unfiltered_create(Format format, int width, int height, GLuint depth) {
    format.filter = GL_NEAREST;
    return target_create(&format, width, height, depth);
}

static void create_deferred(Targets *targets, int width, int height) {
    targets->surfaces = target_create(&words, width, height, targets->depth);
    targets->surface_looks = picture_create(&words, width, height);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, GL_TEXTURE_2D, targets->surface_looks, 0);
    glDrawBuffers(2, (const GLenum[]){GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
    targets->rough_occlusion = unfiltered_create(bytes, (width + 1) / 2, (height + 1) / 2, 0);
    targets->occlusion = target_create(&bytes, (width + 1) / 2, (height + 1) / 2, 0);
    targets->smeared = target_create(&bytes, (width + 1) / 2, (height + 1) / 2, 0);
    for (int level = 0; level < BLOOM_LEVELS; level++) {
        targets->bloom[level] =
            target_create(&halves, max_int(width >> (level + 2), 1), max_int(height >> (level + 2), 1), 0);
    }
    targets->bloom_base = (height > 1000) + (height > 2000);
    const Target *base = &targets->bloom[targets->bloom_base];
    targets->glow = target_create(&bytes, base->width, base->height, 0);
    targets->toned = unfiltered_create(bytes, width, height, 0);
}

void targets_fit(Targets *targets, int width, int height, bool forward) {
    if (targets->lit.width == width && targets->lit.height == height && targets->forward == forward) {
        return;
    }
    targets_free(targets);
    const Format *colours = forward ? &bytes : &halves;
    targets->forward = forward;
    targets->depth = picture_create(&depths, width, height);
    targets->lit = unfiltered_create(*colours, width, height, targets->depth);
    targets->lit_alone = attach(targets->lit, GL_TEXTURE_2D, colours, 0);
    if (!forward) {
        create_deferred(targets, width, height);
    }
}

const Target *targets_smoothed(Targets *targets) {
    if (!targets->smoothed.framebuffer) {
        targets->smoothed = target_create(&bytes, targets->lit.width, targets->lit.height, 0);
    }
    return &targets->smoothed;
}

void targets_free(Targets *targets) {
    glDeleteFramebuffers(1, &targets->lit_alone.framebuffer);
    target_free(&targets->surfaces);
    glDeleteTextures(1, &targets->surface_looks);
    target_free(&targets->lit);
    for (int level = 0; level < BLOOM_LEVELS; level++) {
        target_free(&targets->bloom[level]);
    }
    target_free(&targets->rough_occlusion);
    target_free(&targets->occlusion);
    target_free(&targets->smeared);
    target_free(&targets->glow);
    target_free(&targets->toned);
    target_free(&targets->smoothed);
    glDeleteTextures(1, &targets->depth);
    *targets = (Targets){0};
}

bool mirrors_fit(Mirrors *mirrors, int sky_texels, int probe_texels) {
    if (mirrors->sky.faces[0].width == sky_texels && mirrors->probe.faces[0].width == probe_texels) {
        return false;
    }
    mirrors_free(mirrors);
    mirrors->sky = cube_create(&bytes, sky_texels, 0);
    if (probe_texels > 0) {
        mirrors->probe =
            cube_create(&halves, probe_texels, picture_create(&depths, probe_texels, probe_texels));
    }
    return true;
}

void mirrors_free(Mirrors *mirrors) {
    cube_free(&mirrors->sky);
    cube_free(&mirrors->probe);
    *mirrors = (Mirrors){0};
}
