/* Linux maps a program in pieces of 64 KiB to 2 MiB, so one small function brings its neighbours
   into memory. `code_in_use.ld` lists the very functions that one match ran, and this keeps what
   another may need apart from the rest. The first pattern that fits wins, and one that is out of
   date costs only memory. */

SECTIONS {
    .rodata.art : { *(.rodata.*REST_OF_TILESET*) }
} INSERT BEFORE .rodata;

SECTIONS {
    .rodata.play : {
        *libstd-*(.rodata .rodata.*) *libcore-*(.rodata .rodata.*) *liballoc-*(.rodata .rodata.*)
        *libclap*(.rodata .rodata.*) *libserde*(.rodata .rodata.*) *libfluent*(.rodata .rodata.*)
        *libsdl2*(.rodata .rodata.*) *libitoa-*(.rodata .rodata.*) *libonce_cell-*(.rodata .rodata.*)
        *libsignal_hook*(.rodata .rodata.*) *libtempfile-*(.rodata .rodata.*)
        *libflate2-*(.rodata .rodata.*) *libzlib_rs-*(.rodata .rodata.*)
        *libexplo_ducks-*(.rodata .rodata.*)
    }
} INSERT BEFORE .rodata.art;

/* A function's section is named after its path, with each part's length in front. */
SECTIONS {
    .text.elsewhere : {
        *(.text.*3fmt5Debug* .text.*5gimli* .text.*9addr2line* .text.*9backtrace*)
        *(.text.*6battle* .text.*4quiz* .text.*7potions* .text.*8calamine* .text.*3cfb* .text.*3zip*)
        *(.text.*3net4room* .text.*6online* .text.*4iroh* .text.*5tokio* .text.*8postcard*)
        *(.text.*iroh_* .text.*netlink* .text.*8netwatch* .text.*4http* .text.*4host6phones*)
        *(.text.*6editor* .text.*8campaign* .text.*9adventure* .text.*8scenario* .text.*8playlist*)
        *(.text.*5lobby* .text.*5house* .text.*7options* .text.*8ceremony* .text.*7archive*)
        *(.text.*8headless* .text.*8terminal* .text.*10tournament* .text.*5bench* .text.*5check3run*)
    }
    .text.files : { *(.text.*5serde* .text.*10serde_* .text.*19serde_path_to_error*) }
    .text.play : {
        *libstd-*(.text .text.*) *libcore-*(.text .text.*) *liballoc-*(.text .text.*)
        *libcompiler_builtins-*(.text .text.*) *libstd_detect-*(.text .text.*)
        *libclap*(.text .text.*) *libsdl2*(.text .text.*) *libfearless_simd-*(.text .text.*)
        *libindexmap-*(.text .text.*) *libmemchr-*(.text .text.*) *libitoa-*(.text .text.*)
        *libfluent*(.text .text.*) *libintl_*(.text .text.*) *libunic_*(.text .text.*)
        *libtinystr-*(.text .text.*) *librustc_hash-*(.text .text.*) *libonce_cell-*(.text .text.*)
        *libsignal_hook*(.text .text.*) *libsys_locale-*(.text .text.*) *liberrno-*(.text .text.*)
        *libtempfile-*(.text .text.*) *libfastrand-*(.text .text.*)
        *libflate2-*(.text .text.*) *libzlib_rs-*(.text .text.*)
        *explo_ducks-*(.text .text.*)
    }
} INSERT AFTER .text;
