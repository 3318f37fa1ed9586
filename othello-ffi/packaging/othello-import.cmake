# Makes a target of a library that Cargo has built. The arguments after `include` are further arguments of add_library.
function(_othello_import name kind file include)
    add_library(${name} ${kind} IMPORTED ${ARGN})
    # An older CMake refuses a C++ feature in a project that has only C.
    set_target_properties(${name} PROPERTIES
        IMPORTED_LOCATION "${file}"
        INTERFACE_INCLUDE_DIRECTORIES "${include}"
        INTERFACE_COMPILE_FEATURES "$<$<BOOL:$<CXX_COMPILER_ID>>:cxx_std_17>")
endfunction()
