#include "render/targets.h"

#include "core/error.h"
#include "core/maths.h"

typedef struct {
    GLint internal;
    GLenum layout, type;
    GLint filter;
    GLenum attachment;
} Format;

static const Format words = {GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, GL_NEAREST, GL_COLOR_ATTACHMENT0};
static const Format halves = {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT, GL_LINEAR, GL_COLOR_ATTACHMENT0};
// Asked for like this, Mesa stores the window's own byte order, for which llvmpipe has a fast path.
static const Format bytes = {GL_RGBA, GL_BGRA, GL_UNSIGNED_BYTE, GL_LINEAR, GL_COLOR_ATTACHMENT0};
static const Format depths = {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT, GL_LINEAR,
                              GL_DEPTH_ATTACHMENT};

void texture_bind(TextureUnit unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
}

// Leaves the texture bound. `depth` is a renderbuffer, or 0.
static Target target_create(const Format *format, int width, int height, GLuint depth) {
    Target target = {.width = width, .height = height};
    glGenTextures(1, &target.texture);
    texture_bind(UNIT_SOURCE, target.texture);
    glTexImage2D(GL_TEXTURE_2D, 0, format->internal, width, height, 0, format->layout, format->type, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, format->filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, format->filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);

    glGenFramebuffers(1, &target.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, format->attachment, GL_TEXTURE_2D, target.texture, 0);
    if (format->attachment == GL_DEPTH_ATTACHMENT) {
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }
    if (depth) {
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
    }
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        fatal("the graphics driver cannot draw into a %dx%d texture", width, height);
    }
    return target;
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
    *target = target_create(&depths, width, height, 0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL);
}

void targets_fit(Targets *targets, int width, int height) {
    if (targets->surfaces.width == width && targets->surfaces.height == height) {
        return;
    }
    targets_free(targets);
    glGenRenderbuffers(1, &targets->depth);
    glBindRenderbuffer(GL_RENDERBUFFER, targets->depth);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, width, height);
    targets->surfaces = target_create(&words, width, height, targets->depth);
    targets->radiance = target_create(&halves, width, height, targets->depth);
    for (int level = 0; level < BLOOM_LEVELS; level++) {
        targets->bloom[level] =
            target_create(&halves, max_int(width >> (level + 2), 1), max_int(height >> (level + 2), 1), 0);
    }
    targets->bloom_base = (height > 1000) + (height > 2000);
    const Target *base = &targets->bloom[targets->bloom_base];
    targets->glow = target_create(&bytes, base->width, base->height, 0);
    targets->toned = target_create(&bytes, width, height, 0);
    targets->smoothed = target_create(&bytes, width, height, 0);
}

void targets_free(Targets *targets) {
    target_free(&targets->surfaces);
    target_free(&targets->radiance);
    for (int level = 0; level < BLOOM_LEVELS; level++) {
        target_free(&targets->bloom[level]);
    }
    target_free(&targets->glow);
    target_free(&targets->toned);
    target_free(&targets->smoothed);
    glDeleteRenderbuffers(1, &targets->depth);
    targets->depth = 0;
}
