#include "os/thread.h"

#include "core/error.h"

#include <pthread.h>

struct Thread {
    Arena arena;
    pthread_t handle;
};

// The new thread frees this, because it may outlive the handle.
typedef struct {
    Arena arena;
    void (*run)(void *context);
    void *context;
} Task;

static void *enter(void *argument) {
    Task task = *(Task *)argument;
    arena_free(&task.arena);
    task.run(task.context);
    return NULL;
}

Thread *thread_start(void (*run)(void *context), void *context) {
    Arena arenas[2] = {0};
    Task *task = ARENA_NEW(&arenas[0], Task);
    *task = (Task){arenas[0], run, context};
    Thread *thread = ARENA_NEW(&arenas[1], Thread);
    thread->arena = arenas[1];
    if (pthread_create(&thread->handle, NULL, enter, task) != 0) {
        fatal("cannot start a thread");
    }
    return thread;
}

void thread_join(Thread *thread) {
    pthread_join(thread->handle, NULL);
    arena_free(&thread->arena);
}

void thread_abandon(Thread *thread) {
    pthread_detach(thread->handle);
    arena_free(&thread->arena);
}

struct Mutex {
    pthread_mutex_t handle;
};

Mutex *mutex_create(Arena *arena) {
    Mutex *mutex = ARENA_NEW(arena, Mutex);
    pthread_mutex_init(&mutex->handle, NULL);
    return mutex;
}

void mutex_lock(Mutex *mutex) {
    pthread_mutex_lock(&mutex->handle);
}

void mutex_unlock(Mutex *mutex) {
    pthread_mutex_unlock(&mutex->handle);
}
