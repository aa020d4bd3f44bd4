// Has mimalloc ask Linux for pages of 2 MB. An action in play touches a little memory in many places, and
// with small pages an eighth of its time goes on finding them. It costs about 4 MiB.
#include <mimalloc.h>

namespace {

void askForLargePages() {
    mi_option_enable(mi_option_large_os_pages);
}

// Not in main(): by then the libraries have allocated, and the window's thread has its small pages.
[[gnu::used, gnu::section(".preinit_array")]] void (*const beforeAnyLibraryStarts)() = askForLargePages;

} // namespace
