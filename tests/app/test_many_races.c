// Starting and leaving races leaves the heap and GL as they were. The argument is how many to count.
#include "app/screens/round.h"

#include "support/home.h"
#include "support/keep_driver.h"
#include "support/visitor.h"

#include <glad/gl.h>
#include <malloc.h>

enum {
    USUAL_RACES = 2,
    WARM_UP_RACES = 3, // which compile the shaders and fill the driver's pools
    DRAINING_FRAMES = 8,
    SLACK_BYTES = 128 * 1024,
    NAMES_SEARCHED = 20000 // beyond the next that GL would give out
};

typedef struct {
    size_t heap_bytes;
    int gl_objects;
} Holdings;

static int races = USUAL_RACES;

static Holdings count_holdings(App *app) {
    // A software renderer holds on to what its last few frames drew.
    for (int frame = 0; frame < DRAINING_FRAMES; frame++) {
        display_begin_frame(&app->display);
        window_present(app->display.window);
        glFinish();
    }
    GLuint next;
    glGenBuffers(1, &next);
    glDeleteBuffers(1, &next);
    struct mallinfo2 heap = mallinfo2();
    Holdings holdings = {.heap_bytes = heap.uordblks + heap.hblkhd};
    for (GLuint name = 1; name < next + NAMES_SEARCHED; name++) {
        holdings.gl_objects += glIsBuffer(name) + glIsTexture(name) + glIsVertexArray(name) +
                               glIsFramebuffer(name) + glIsRenderbuffer(name) + glIsProgram(name) +
                               glIsShader(name) + glIsQuery(name);
    }
    return holdings;
}

// It ends in the chooser, because the main menu has a race of its own behind it.
static void race_and_leave(App *app, int players) {
    devices_seat(input_devices(app->input), players);
    hands_tap(SDL_SCANCODE_RETURN);
    app_update(app, 0);
    visitor_finish_loading(app);
    visitor_waits(app, 4);
    app_draw(app, 1);
    window_present(app->display.window);
    app_go(app, &chooser_screen);
    assert_ptr_equal(visitor_waits(app, 0), &chooser_screen);
}

static void races_leave_nothing_behind(void **state) {
    (void)state;
    Options options = visitor_options(VERB_MENU);
    options.width = 160;
    options.height = 90;
    options.preset = PRESET_LOW;
    options.bots = 1;
    setenv("LP_NUM_THREADS", "0", 1); // with threads, what llvmpipe holds depends on their timing
    App *app = visitor_launch(&options);
    hands_tap(SDL_SCANCODE_RETURN);
    assert_ptr_equal(visitor_waits(app, 0), &chooser_screen);
    Holdings before = {0};
    for (int race = -WARM_UP_RACES; race < races; race++) {
        before = race == 0 ? count_holdings(app) : before;
        race_and_leave(app, race % 2 == 0 ? 3 : 1);
    }
    Holdings after = count_holdings(app);
    print_message("After %d races: %zu to %zu bytes, %d to %d GL objects\n", races, before.heap_bytes,
                  after.heap_bytes, before.gl_objects, after.gl_objects);
    assert_true(before.gl_objects > 0);
    assert_int_equal(after.gl_objects, before.gl_objects);
    assert_true(after.heap_bytes <= before.heap_bytes + SLACK_BYTES);
    visitor_leave(app);
}

int main(int argc, char **argv) {
    races = argc > 1 ? (int)strtol(argv[1], NULL, 10) : races;
    const struct CMUnitTest tests[] = {AT_HOME(races_leave_nothing_behind)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
