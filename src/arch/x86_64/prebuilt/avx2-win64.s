// Stubs: jbyte_disjoint_arraycopy jbyte_arraycopy jshort_disjoint_arraycopy jshort_arraycopy jint_disjoint_arraycopy jint_arraycopy jlong_disjoint_arraycopy jlong_arraycopy jbyte_fill jshort_fill jint_fill jlong_fill unsafe_arraycopy unsafe_setmemory memmove memset.
// The avx2 stubs for the win64 ABI, as the generator emits them.
    endbr64
    lea rax, [rip+2000f]; mov qword ptr [rdi+0], rax
    lea rax, [rip+2099f]; mov qword ptr [rdi+8], rax
    lea rax, [rip+2100f]; mov qword ptr [rdi+16], rax
    lea rax, [rip+2199f]; mov qword ptr [rdi+24], rax
    lea rax, [rip+2200f]; mov qword ptr [rdi+32], rax
    lea rax, [rip+2299f]; mov qword ptr [rdi+40], rax
    lea rax, [rip+2300f]; mov qword ptr [rdi+48], rax
    lea rax, [rip+2399f]; mov qword ptr [rdi+56], rax
    lea rax, [rip+2400f]; mov qword ptr [rdi+64], rax
    lea rax, [rip+2499f]; mov qword ptr [rdi+72], rax
    lea rax, [rip+2500f]; mov qword ptr [rdi+80], rax
    lea rax, [rip+2599f]; mov qword ptr [rdi+88], rax
    lea rax, [rip+2600f]; mov qword ptr [rdi+96], rax
    lea rax, [rip+2699f]; mov qword ptr [rdi+104], rax
    lea rax, [rip+2700f]; mov qword ptr [rdi+112], rax
    lea rax, [rip+2799f]; mov qword ptr [rdi+120], rax
    lea rax, [rip+2800f]; mov qword ptr [rdi+128], rax
    lea rax, [rip+2899f]; mov qword ptr [rdi+136], rax
    lea rax, [rip+2900f]; mov qword ptr [rdi+144], rax
    lea rax, [rip+2999f]; mov qword ptr [rdi+152], rax
    lea rax, [rip+3000f]; mov qword ptr [rdi+160], rax
    lea rax, [rip+3099f]; mov qword ptr [rdi+168], rax
    lea rax, [rip+3100f]; mov qword ptr [rdi+176], rax
    lea rax, [rip+3199f]; mov qword ptr [rdi+184], rax
    lea rax, [rip+3200f]; mov qword ptr [rdi+192], rax
    lea rax, [rip+3299f]; mov qword ptr [rdi+200], rax
    lea rax, [rip+3300f]; mov qword ptr [rdi+208], rax
    lea rax, [rip+3399f]; mov qword ptr [rdi+216], rax
    lea rax, [rip+3400f]; mov qword ptr [rdi+224], rax
    lea rax, [rip+3499f]; mov qword ptr [rdi+232], rax
    lea rax, [rip+3500f]; mov qword ptr [rdi+240], rax
    lea rax, [rip+3599f]; mov qword ptr [rdi+248], rax
    ret
arraycopy_begin

.balign 64, 0xCC
arraycopy_stub avx2_jbyte_disjoint_arraycopy
2000:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2001: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 2006f // .longer
    cmp rdx, 16
    ja 2005f // .bytes_17_to_64
    cmp rdx, 3
    jbe 2003f // .bytes_0_to_3
2002: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8, rdx
    sub r8, rcx
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+r8-4]
    mov r11d, dword ptr [rdi+rcx]
    mov edi, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+r8-4], r10d
    mov dword ptr [rsi+rcx], r11d
    mov dword ptr [rsi], edi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2003: // .bytes_0_to_3
    test edx, edx
    je 2004f // .empty
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
2004: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2005: // .bytes_17_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rcx]
    vmovdqu xmm2, xmmword ptr [rdi+r8-16]
    vmovdqu xmm3, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm1
    vmovdqu xmmword ptr [rsi+r8-16], xmm2
    vmovdqu xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2006: // .longer
    cmp rdx, 192
    ja 2009f // .bytes_above_192
    cmp rdx, 128
    ja 2008f // .bytes_129_to_192
2007: // .bytes_65_to_128
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+rdx-64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-32], ymm3
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2008: // .bytes_129_to_192
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-64], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2009: // .bytes_above_192
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rcx]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm1
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 2013f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2014f // .huge
2010: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2011: // .forward_turn
    vmovdqu ymm0, ymmword ptr [r9]
    vmovdqu ymm1, ymmword ptr [r9+32]
    vmovdqu ymm2, ymmword ptr [r9+64]
    vmovdqu ymm3, ymmword ptr [r9+96]
    add r9, 128
    vmovdqu ymmword ptr [rcx], ymm0
    vmovdqu ymmword ptr [rcx+32], ymm1
    vmovdqu ymmword ptr [rcx+64], ymm2
    vmovdqu ymmword ptr [rcx+96], ymm3
    add rcx, 128
.balign 32, , 9
2012: // .loop_test
    cmp rcx, r8
    jb 2011b // .forward_turn
    sub rcx, rsi
2013: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+r8-96]
    vmovdqu ymm3, ymmword ptr [rdi+r8-64]
    vmovdqu ymm4, ymmword ptr [rdi+r8-32]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+96]
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm1
    vmovdqu ymmword ptr [rsi+r8-96], ymm2
    vmovdqu ymmword ptr [rsi+r8-64], ymm3
    vmovdqu ymmword ptr [rsi+r8-32], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2014: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2010b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2016f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2015f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2110f // jbyte_arraycopy.backward
    jmp 2010b // .cached
2015: // .rep
    lea r11, [r8+127]
    sub r11, rcx
    and r11, -128
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    lea rsi, [r9+rcx]
    mov rcx, r11
    rep movsq qword ptr [rdi], qword ptr [rsi]
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 2013b // .forward_last_turn
2016: // .non_temporal
    sfence
.balign 32
2017: // .non_temporal_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm3, ymmword ptr [rdi+rcx+96]
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm1
    vmovntdq ymmword ptr [rsi+rcx+64], ymm2
    vmovntdq ymmword ptr [rsi+rcx+96], ymm3
    add rcx, 128
    cmp rcx, r8
    jl 2017b // .non_temporal_turn
    sfence
    jmp 2013b // .forward_last_turn
9: 2099:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx2_jbyte_arraycopy
2100:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2101: // .entered
    xor eax, eax
    cmp rdx, 32
    ja 2106f // .longer
    cmp rdx, 16
    ja 2105f // .bytes_17_to_32
    cmp rdx, 3
    jbe 2103f // .bytes_0_to_3
2102: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8, rdx
    sub r8, rcx
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+r8-4]
    mov r11d, dword ptr [rdi+rcx]
    mov edi, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+r8-4], r10d
    mov dword ptr [rsi+rcx], r11d
    mov dword ptr [rsi], edi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2103: // .bytes_0_to_3
    test edx, edx
    je 2104f // .empty
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
2104: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2105: // .bytes_17_to_32
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rdx-16], xmm1
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2106: // .longer
    cmp rdx, 192
    ja 2109f // .bytes_above_192
    cmp rdx, 128
    ja 2108f // .bytes_129_to_192
2107: // .bytes_33_to_128
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8, rdx
    sub r8, rcx
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rcx]
    vmovdqu ymm2, ymmword ptr [rdi+r8-32]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm1
    vmovdqu ymmword ptr [rsi+r8-32], ymm2
    vmovdqu ymmword ptr [rsi+rdx-32], ymm3
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2108: // .bytes_129_to_192
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-64], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2109: // .bytes_above_192
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2009b // jbyte_disjoint_arraycopy.bytes_above_192
2110: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-32]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-32], ymm1
    sub rcx, 32
    mov r8d, 256
    cmp rcx, r8
    jbe 2113f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2111: // .backward_turn
    vmovdqu ymm0, ymmword ptr [r9-32]
    vmovdqu ymm1, ymmword ptr [r9-64]
    vmovdqu ymm2, ymmword ptr [r9-96]
    vmovdqu ymm3, ymmword ptr [r9-128]
    add r9, -128
    vmovdqu ymmword ptr [rcx-32], ymm0
    vmovdqu ymmword ptr [rcx-64], ymm1
    vmovdqu ymmword ptr [rcx-96], ymm2
    vmovdqu ymmword ptr [rcx-128], ymm3
    add rcx, -128
.balign 32, , 9
2112: // .loop_test
    cmp rcx, r8
    ja 2111b // .backward_turn
    sub rcx, rsi
2113: // .backward_last_turn
    lea r8, [rsi+32]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+r8+64]
    vmovdqu ymm3, ymmword ptr [rdi+r8+32]
    vmovdqu ymm4, ymmword ptr [rdi+r8]
    vmovdqu ymm5, ymmword ptr [rdi]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-128]
    vmovdqu ymmword ptr [rsi+rcx-96], ymm0
    vmovdqu ymmword ptr [rsi+rcx-128], ymm1
    vmovdqu ymmword ptr [rsi+r8+64], ymm2
    vmovdqu ymmword ptr [rsi+r8+32], ymm3
    vmovdqu ymmword ptr [rsi+r8], ymm4
    vmovdqu ymmword ptr [rsi], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 2199:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx2_jshort_disjoint_arraycopy
2200:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2201: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 2206f // .longer
    cmp rdx, 32
    ja 2205f // .bytes_34_to_64
    cmp rdx, 6
    jbe 2203f // .bytes_0_to_6
2202: // .bytes_8_to_32
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8, rdx
    sub r8, rcx
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+r8-8]
    mov r11, qword ptr [rdi+rcx]
    mov rdi, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+r8-8], r10
    mov qword ptr [rsi+rcx], r11
    mov qword ptr [rsi], rdi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2203: // .bytes_0_to_6
    test edx, edx
    je 2204f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    movzx r9d, word ptr [rdi+rdx-2]
    movzx r10d, word ptr [rdi+rcx]
    movzx r11d, word ptr [rdi]
    mov word ptr [rsi+rdx-2], r9w
    mov word ptr [rsi+rcx], r10w
    mov word ptr [rsi], r11w
2204: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2205: // .bytes_34_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rcx]
    vmovdqu xmm2, xmmword ptr [rdi+r8-16]
    vmovdqu xmm3, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm1
    vmovdqu xmmword ptr [rsi+r8-16], xmm2
    vmovdqu xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2206: // .longer
    cmp rdx, 192
    ja 2209f // .bytes_above_192
    cmp rdx, 128
    ja 2208f // .bytes_130_to_192
2207: // .bytes_66_to_128
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+rdx-64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-32], ymm3
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2208: // .bytes_130_to_192
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-64], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2209: // .bytes_above_192
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rcx]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm1
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 2213f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2214f // .huge
2210: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2211: // .forward_turn
    vmovdqu ymm0, ymmword ptr [r9]
    vmovdqu ymm1, ymmword ptr [r9+32]
    vmovdqu ymm2, ymmword ptr [r9+64]
    vmovdqu ymm3, ymmword ptr [r9+96]
    add r9, 128
    vmovdqu ymmword ptr [rcx], ymm0
    vmovdqu ymmword ptr [rcx+32], ymm1
    vmovdqu ymmword ptr [rcx+64], ymm2
    vmovdqu ymmword ptr [rcx+96], ymm3
    add rcx, 128
.balign 32, , 9
2212: // .loop_test
    cmp rcx, r8
    jb 2211b // .forward_turn
    sub rcx, rsi
2213: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+r8-96]
    vmovdqu ymm3, ymmword ptr [rdi+r8-64]
    vmovdqu ymm4, ymmword ptr [rdi+r8-32]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+96]
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm1
    vmovdqu ymmword ptr [rsi+r8-96], ymm2
    vmovdqu ymmword ptr [rsi+r8-64], ymm3
    vmovdqu ymmword ptr [rsi+r8-32], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2214: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2210b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2216f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2215f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2310f // jshort_arraycopy.backward
    jmp 2210b // .cached
2215: // .rep
    lea r11, [r8+127]
    sub r11, rcx
    and r11, -128
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    lea rsi, [r9+rcx]
    mov rcx, r11
    rep movsq qword ptr [rdi], qword ptr [rsi]
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 2213b // .forward_last_turn
2216: // .non_temporal
    sfence
.balign 32
2217: // .non_temporal_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm3, ymmword ptr [rdi+rcx+96]
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm1
    vmovntdq ymmword ptr [rsi+rcx+64], ymm2
    vmovntdq ymmword ptr [rsi+rcx+96], ymm3
    add rcx, 128
    cmp rcx, r8
    jl 2217b // .non_temporal_turn
    sfence
    jmp 2213b // .forward_last_turn
9: 2299:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx2_jshort_arraycopy
2300:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2301: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 2306f // .longer
    cmp rdx, 32
    ja 2305f // .bytes_34_to_64
    cmp rdx, 6
    jbe 2303f // .bytes_0_to_6
2302: // .bytes_8_to_32
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8, rdx
    sub r8, rcx
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+r8-8]
    mov r11, qword ptr [rdi+rcx]
    mov rdi, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+r8-8], r10
    mov qword ptr [rsi+rcx], r11
    mov qword ptr [rsi], rdi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2303: // .bytes_0_to_6
    test edx, edx
    je 2304f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    movzx r9d, word ptr [rdi+rdx-2]
    movzx r10d, word ptr [rdi+rcx]
    movzx r11d, word ptr [rdi]
    mov word ptr [rsi+rdx-2], r9w
    mov word ptr [rsi+rcx], r10w
    mov word ptr [rsi], r11w
2304: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2305: // .bytes_34_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rcx]
    vmovdqu xmm2, xmmword ptr [rdi+r8-16]
    vmovdqu xmm3, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm1
    vmovdqu xmmword ptr [rsi+r8-16], xmm2
    vmovdqu xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2306: // .longer
    cmp rdx, 192
    ja 2309f // .bytes_above_192
    cmp rdx, 128
    ja 2308f // .bytes_130_to_192
2307: // .bytes_66_to_128
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+rdx-64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-32], ymm3
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2308: // .bytes_130_to_192
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-64], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2309: // .bytes_above_192
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2209b // jshort_disjoint_arraycopy.bytes_above_192
2310: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-32]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-32], ymm1
    sub rcx, 32
    mov r8d, 256
    cmp rcx, r8
    jbe 2313f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2311: // .backward_turn
    vmovdqu ymm0, ymmword ptr [r9-32]
    vmovdqu ymm1, ymmword ptr [r9-64]
    vmovdqu ymm2, ymmword ptr [r9-96]
    vmovdqu ymm3, ymmword ptr [r9-128]
    add r9, -128
    vmovdqu ymmword ptr [rcx-32], ymm0
    vmovdqu ymmword ptr [rcx-64], ymm1
    vmovdqu ymmword ptr [rcx-96], ymm2
    vmovdqu ymmword ptr [rcx-128], ymm3
    add rcx, -128
.balign 32, , 9
2312: // .loop_test
    cmp rcx, r8
    ja 2311b // .backward_turn
    sub rcx, rsi
2313: // .backward_last_turn
    lea r8, [rsi+32]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+r8+64]
    vmovdqu ymm3, ymmword ptr [rdi+r8+32]
    vmovdqu ymm4, ymmword ptr [rdi+r8]
    vmovdqu ymm5, ymmword ptr [rdi]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-128]
    vmovdqu ymmword ptr [rsi+rcx-96], ymm0
    vmovdqu ymmword ptr [rsi+rcx-128], ymm1
    vmovdqu ymmword ptr [rsi+r8+64], ymm2
    vmovdqu ymmword ptr [rsi+r8+32], ymm3
    vmovdqu ymmword ptr [rsi+r8], ymm4
    vmovdqu ymmword ptr [rsi], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 2399:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx2_jint_disjoint_arraycopy
2400:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2401: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 2405f // .longer
    cmp rdx, 12
    ja 2404f // .bytes_16_to_64
2402: // .bytes_0_to_12
    test edx, edx
    je 2403f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+rcx]
    mov r11d, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+rcx], r10d
    mov dword ptr [rsi], r11d
2403: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2404: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rcx]
    vmovdqu xmm2, xmmword ptr [rdi+r8-16]
    vmovdqu xmm3, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm1
    vmovdqu xmmword ptr [rsi+r8-16], xmm2
    vmovdqu xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2405: // .longer
    cmp rdx, 192
    ja 2408f // .bytes_above_192
    cmp rdx, 128
    ja 2407f // .bytes_132_to_192
2406: // .bytes_68_to_128
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+rdx-64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-32], ymm3
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2407: // .bytes_132_to_192
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-64], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2408: // .bytes_above_192
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rcx]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm1
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 2412f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2413f // .huge
2409: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2410: // .forward_turn
    vmovdqu ymm0, ymmword ptr [r9]
    vmovdqu ymm1, ymmword ptr [r9+32]
    vmovdqu ymm2, ymmword ptr [r9+64]
    vmovdqu ymm3, ymmword ptr [r9+96]
    add r9, 128
    vmovdqu ymmword ptr [rcx], ymm0
    vmovdqu ymmword ptr [rcx+32], ymm1
    vmovdqu ymmword ptr [rcx+64], ymm2
    vmovdqu ymmword ptr [rcx+96], ymm3
    add rcx, 128
.balign 32, , 9
2411: // .loop_test
    cmp rcx, r8
    jb 2410b // .forward_turn
    sub rcx, rsi
2412: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+r8-96]
    vmovdqu ymm3, ymmword ptr [rdi+r8-64]
    vmovdqu ymm4, ymmword ptr [rdi+r8-32]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+96]
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm1
    vmovdqu ymmword ptr [rsi+r8-96], ymm2
    vmovdqu ymmword ptr [rsi+r8-64], ymm3
    vmovdqu ymmword ptr [rsi+r8-32], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2413: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2409b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2415f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2414f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2509f // jint_arraycopy.backward
    jmp 2409b // .cached
2414: // .rep
    lea r11, [r8+127]
    sub r11, rcx
    and r11, -128
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    lea rsi, [r9+rcx]
    mov rcx, r11
    rep movsq qword ptr [rdi], qword ptr [rsi]
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 2412b // .forward_last_turn
2415: // .non_temporal
    sfence
.balign 32
2416: // .non_temporal_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm3, ymmword ptr [rdi+rcx+96]
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm1
    vmovntdq ymmword ptr [rsi+rcx+64], ymm2
    vmovntdq ymmword ptr [rsi+rcx+96], ymm3
    add rcx, 128
    cmp rcx, r8
    jl 2416b // .non_temporal_turn
    sfence
    jmp 2412b // .forward_last_turn
9: 2499:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx2_jint_arraycopy
2500:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2501: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 2505f // .longer
    cmp rdx, 12
    ja 2504f // .bytes_16_to_64
2502: // .bytes_0_to_12
    test edx, edx
    je 2503f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+rcx]
    mov r11d, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+rcx], r10d
    mov dword ptr [rsi], r11d
2503: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2504: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rcx]
    vmovdqu xmm2, xmmword ptr [rdi+r8-16]
    vmovdqu xmm3, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm1
    vmovdqu xmmword ptr [rsi+r8-16], xmm2
    vmovdqu xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2505: // .longer
    cmp rdx, 192
    ja 2508f // .bytes_above_192
    cmp rdx, 128
    ja 2507f // .bytes_132_to_192
2506: // .bytes_68_to_128
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+rdx-64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-32], ymm3
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2507: // .bytes_132_to_192
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-64], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2508: // .bytes_above_192
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2408b // jint_disjoint_arraycopy.bytes_above_192
2509: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-32]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-32], ymm1
    sub rcx, 32
    mov r8d, 256
    cmp rcx, r8
    jbe 2512f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2510: // .backward_turn
    vmovdqu ymm0, ymmword ptr [r9-32]
    vmovdqu ymm1, ymmword ptr [r9-64]
    vmovdqu ymm2, ymmword ptr [r9-96]
    vmovdqu ymm3, ymmword ptr [r9-128]
    add r9, -128
    vmovdqu ymmword ptr [rcx-32], ymm0
    vmovdqu ymmword ptr [rcx-64], ymm1
    vmovdqu ymmword ptr [rcx-96], ymm2
    vmovdqu ymmword ptr [rcx-128], ymm3
    add rcx, -128
.balign 32, , 9
2511: // .loop_test
    cmp rcx, r8
    ja 2510b // .backward_turn
    sub rcx, rsi
2512: // .backward_last_turn
    lea r8, [rsi+32]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+r8+64]
    vmovdqu ymm3, ymmword ptr [rdi+r8+32]
    vmovdqu ymm4, ymmword ptr [rdi+r8]
    vmovdqu ymm5, ymmword ptr [rdi]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-128]
    vmovdqu ymmword ptr [rsi+rcx-96], ymm0
    vmovdqu ymmword ptr [rsi+rcx-128], ymm1
    vmovdqu ymmword ptr [rsi+r8+64], ymm2
    vmovdqu ymmword ptr [rsi+r8+32], ymm3
    vmovdqu ymmword ptr [rsi+r8], ymm4
    vmovdqu ymmword ptr [rsi], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 2599:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx2_jlong_disjoint_arraycopy
2600:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2601: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 2605f // .longer
    cmp rdx, 24
    ja 2604f // .bytes_32_to_64
2602: // .bytes_0_to_24
    test edx, edx
    je 2603f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+rcx]
    mov r11, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+rcx], r10
    mov qword ptr [rsi], r11
2603: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2604: // .bytes_32_to_64
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm1
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2605: // .longer
    cmp rdx, 192
    ja 2608f // .bytes_above_192
    cmp rdx, 128
    ja 2607f // .bytes_136_to_192
2606: // .bytes_72_to_128
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+rdx-64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-32], ymm3
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2607: // .bytes_136_to_192
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-64], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2608: // .bytes_above_192
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rcx]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm1
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 2612f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2613f // .huge
2609: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2610: // .forward_turn
    vmovdqu ymm0, ymmword ptr [r9]
    vmovdqu ymm1, ymmword ptr [r9+32]
    vmovdqu ymm2, ymmword ptr [r9+64]
    vmovdqu ymm3, ymmword ptr [r9+96]
    add r9, 128
    vmovdqu ymmword ptr [rcx], ymm0
    vmovdqu ymmword ptr [rcx+32], ymm1
    vmovdqu ymmword ptr [rcx+64], ymm2
    vmovdqu ymmword ptr [rcx+96], ymm3
    add rcx, 128
.balign 32, , 9
2611: // .loop_test
    cmp rcx, r8
    jb 2610b // .forward_turn
    sub rcx, rsi
2612: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+r8-96]
    vmovdqu ymm3, ymmword ptr [rdi+r8-64]
    vmovdqu ymm4, ymmword ptr [rdi+r8-32]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+96]
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm1
    vmovdqu ymmword ptr [rsi+r8-96], ymm2
    vmovdqu ymmword ptr [rsi+r8-64], ymm3
    vmovdqu ymmword ptr [rsi+r8-32], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2613: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2609b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2615f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2614f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2709f // jlong_arraycopy.backward
    jmp 2609b // .cached
2614: // .rep
    lea r11, [r8+127]
    sub r11, rcx
    and r11, -128
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    lea rsi, [r9+rcx]
    mov rcx, r11
    rep movsq qword ptr [rdi], qword ptr [rsi]
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 2612b // .forward_last_turn
2615: // .non_temporal
    sfence
.balign 32
2616: // .non_temporal_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm3, ymmword ptr [rdi+rcx+96]
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm1
    vmovntdq ymmword ptr [rsi+rcx+64], ymm2
    vmovntdq ymmword ptr [rsi+rcx+96], ymm3
    add rcx, 128
    cmp rcx, r8
    jl 2616b // .non_temporal_turn
    sfence
    jmp 2612b // .forward_last_turn
9: 2699:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx2_jlong_arraycopy
2700:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2701: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 2705f // .longer
    cmp rdx, 24
    ja 2704f // .bytes_32_to_64
2702: // .bytes_0_to_24
    test edx, edx
    je 2703f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+rcx]
    mov r11, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+rcx], r10
    mov qword ptr [rsi], r11
2703: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2704: // .bytes_32_to_64
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm1
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2705: // .longer
    cmp rdx, 192
    ja 2708f // .bytes_above_192
    cmp rdx, 128
    ja 2707f // .bytes_136_to_192
2706: // .bytes_72_to_128
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+rdx-64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-32], ymm3
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2707: // .bytes_136_to_192
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-64], ymm4
    vmovdqu ymmword ptr [rsi+rdx-32], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2708: // .bytes_above_192
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2608b // jlong_disjoint_arraycopy.bytes_above_192
2709: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-32]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-32], ymm1
    sub rcx, 32
    mov r8d, 256
    cmp rcx, r8
    jbe 2712f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2710: // .backward_turn
    vmovdqu ymm0, ymmword ptr [r9-32]
    vmovdqu ymm1, ymmword ptr [r9-64]
    vmovdqu ymm2, ymmword ptr [r9-96]
    vmovdqu ymm3, ymmword ptr [r9-128]
    add r9, -128
    vmovdqu ymmword ptr [rcx-32], ymm0
    vmovdqu ymmword ptr [rcx-64], ymm1
    vmovdqu ymmword ptr [rcx-96], ymm2
    vmovdqu ymmword ptr [rcx-128], ymm3
    add rcx, -128
.balign 32, , 9
2711: // .loop_test
    cmp rcx, r8
    ja 2710b // .backward_turn
    sub rcx, rsi
2712: // .backward_last_turn
    lea r8, [rsi+32]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+r8+64]
    vmovdqu ymm3, ymmword ptr [rdi+r8+32]
    vmovdqu ymm4, ymmword ptr [rdi+r8]
    vmovdqu ymm5, ymmword ptr [rdi]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymm0, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-128]
    vmovdqu ymmword ptr [rsi+rcx-96], ymm0
    vmovdqu ymmword ptr [rsi+rcx-128], ymm1
    vmovdqu ymmword ptr [rsi+r8+64], ymm2
    vmovdqu ymmword ptr [rsi+r8+32], ymm3
    vmovdqu ymmword ptr [rsi+r8], ymm4
    vmovdqu ymmword ptr [rsi], ymm5
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 2799:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx2_jbyte_fill
2800:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2801: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    xor eax, eax
    cmp rdx, 64
    ja 2806f // .longer
    cmp rdx, 16
    ja 2805f // .bytes_17_to_64
    cmp rdx, 3
    jbe 2803f // .bytes_0_to_3
2802: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8, rdx
    sub r8, rcx
    mov dword ptr [rsi+rdx-4], edi
    mov dword ptr [rsi+r8-4], edi
    mov dword ptr [rsi+rcx], edi
    mov dword ptr [rsi], edi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2803: // .bytes_0_to_3
    test edx, edx
    je 2804f // .empty
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
2804: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2805: // .bytes_17_to_64
    vmovq xmm0, rdi
    vpbroadcastq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm0
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2806: // .longer
    cmp rdx, 192
    ja 2809f // .bytes_above_192
    cmp rdx, 128
    ja 2808f // .bytes_129_to_192
2807: // .bytes_65_to_128
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2808: // .bytes_129_to_192
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm0
    vmovdqu ymmword ptr [rsi+64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2809: // .bytes_above_192
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 2813f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 2814f // .huge
2810: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
2811: // .forward_turn
    vmovdqu ymmword ptr [rcx], ymm0
    vmovdqu ymmword ptr [rcx+32], ymm0
    vmovdqu ymmword ptr [rcx+64], ymm0
    vmovdqu ymmword ptr [rcx+96], ymm0
    add rcx, 128
.balign 32, , 9
2812: // .loop_test
    cmp rcx, r8
    jb 2811b // .forward_turn
    sub rcx, rsi
2813: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    vmovdqu ymmword ptr [rsi+r8-96], ymm0
    vmovdqu ymmword ptr [rsi+r8-64], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2814: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 2816f // .non_temporal
2815: // .rep
    lea r11, [r8+127]
    sub r11, rcx
    and r11, -128
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    mov rcx, r11
    xchg r9, rax
    rep stosq qword ptr [rdi]
    xchg r9, rax
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 2813b // .forward_last_turn
2816: // .non_temporal
    sfence
.balign 32
2817: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm0
    vmovntdq ymmword ptr [rsi+rcx+64], ymm0
    vmovntdq ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 2817b // .non_temporal_turn
    sfence
    jmp 2813b // .forward_last_turn
9: 2899:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx2_jshort_fill
2900:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2901: // .entered
    movzx ecx, si
    mov rsi, rdi
    mov rdi, 0x1000100010001
    imul rdi, rcx
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 2906f // .longer
    cmp rdx, 32
    ja 2905f // .bytes_34_to_64
    cmp rdx, 6
    jbe 2903f // .bytes_0_to_6
2902: // .bytes_8_to_32
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8, rdx
    sub r8, rcx
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+r8-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2903: // .bytes_0_to_6
    test edx, edx
    je 2904f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    mov word ptr [rsi+rdx-2], di
    mov word ptr [rsi+rcx], di
    mov word ptr [rsi], di
2904: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2905: // .bytes_34_to_64
    vmovq xmm0, rdi
    vpbroadcastq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm0
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2906: // .longer
    cmp rdx, 192
    ja 2909f // .bytes_above_192
    cmp rdx, 128
    ja 2908f // .bytes_130_to_192
2907: // .bytes_66_to_128
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2908: // .bytes_130_to_192
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm0
    vmovdqu ymmword ptr [rsi+64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2909: // .bytes_above_192
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 2913f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 2914f // .huge
2910: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
2911: // .forward_turn
    vmovdqu ymmword ptr [rcx], ymm0
    vmovdqu ymmword ptr [rcx+32], ymm0
    vmovdqu ymmword ptr [rcx+64], ymm0
    vmovdqu ymmword ptr [rcx+96], ymm0
    add rcx, 128
.balign 32, , 9
2912: // .loop_test
    cmp rcx, r8
    jb 2911b // .forward_turn
    sub rcx, rsi
2913: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    vmovdqu ymmword ptr [rsi+r8-96], ymm0
    vmovdqu ymmword ptr [rsi+r8-64], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2914: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 2916f // .non_temporal
2915: // .rep
    lea r11, [r8+127]
    sub r11, rcx
    and r11, -128
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    mov rcx, r11
    xchg r9, rax
    rep stosq qword ptr [rdi]
    xchg r9, rax
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 2913b // .forward_last_turn
2916: // .non_temporal
    sfence
.balign 32
2917: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm0
    vmovntdq ymmword ptr [rsi+rcx+64], ymm0
    vmovntdq ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 2917b // .non_temporal_turn
    sfence
    jmp 2913b // .forward_last_turn
9: 2999:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx2_jint_fill
3000:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
3001: // .entered
    mov ecx, esi
    mov rsi, rdi
    mov rdi, 0x100000001
    imul rdi, rcx
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 3005f // .longer
    cmp rdx, 12
    ja 3004f // .bytes_16_to_64
3002: // .bytes_0_to_12
    test edx, edx
    je 3003f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov dword ptr [rsi+rdx-4], edi
    mov dword ptr [rsi+rcx], edi
    mov dword ptr [rsi], edi
3003: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3004: // .bytes_16_to_64
    vmovq xmm0, rdi
    vpbroadcastq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm0
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3005: // .longer
    cmp rdx, 192
    ja 3008f // .bytes_above_192
    cmp rdx, 128
    ja 3007f // .bytes_132_to_192
3006: // .bytes_68_to_128
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3007: // .bytes_132_to_192
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm0
    vmovdqu ymmword ptr [rsi+64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3008: // .bytes_above_192
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 3012f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 3013f // .huge
3009: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
3010: // .forward_turn
    vmovdqu ymmword ptr [rcx], ymm0
    vmovdqu ymmword ptr [rcx+32], ymm0
    vmovdqu ymmword ptr [rcx+64], ymm0
    vmovdqu ymmword ptr [rcx+96], ymm0
    add rcx, 128
.balign 32, , 9
3011: // .loop_test
    cmp rcx, r8
    jb 3010b // .forward_turn
    sub rcx, rsi
3012: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    vmovdqu ymmword ptr [rsi+r8-96], ymm0
    vmovdqu ymmword ptr [rsi+r8-64], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3013: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 3015f // .non_temporal
3014: // .rep
    lea r11, [r8+127]
    sub r11, rcx
    and r11, -128
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    mov rcx, r11
    xchg r9, rax
    rep stosq qword ptr [rdi]
    xchg r9, rax
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 3012b // .forward_last_turn
3015: // .non_temporal
    sfence
.balign 32
3016: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm0
    vmovntdq ymmword ptr [rsi+rcx+64], ymm0
    vmovntdq ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 3016b // .non_temporal_turn
    sfence
    jmp 3012b // .forward_last_turn
9: 3099:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx2_jlong_fill
3100:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
3101: // .entered
    mov rcx, rsi
    mov rsi, rdi
    mov rdi, rcx
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 3105f // .longer
    cmp rdx, 24
    ja 3104f // .bytes_32_to_64
3102: // .bytes_0_to_24
    test edx, edx
    je 3103f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
3103: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3104: // .bytes_32_to_64
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3105: // .longer
    cmp rdx, 192
    ja 3108f // .bytes_above_192
    cmp rdx, 128
    ja 3107f // .bytes_136_to_192
3106: // .bytes_72_to_128
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3107: // .bytes_136_to_192
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm0
    vmovdqu ymmword ptr [rsi+64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3108: // .bytes_above_192
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 3112f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 3113f // .huge
3109: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
3110: // .forward_turn
    vmovdqu ymmword ptr [rcx], ymm0
    vmovdqu ymmword ptr [rcx+32], ymm0
    vmovdqu ymmword ptr [rcx+64], ymm0
    vmovdqu ymmword ptr [rcx+96], ymm0
    add rcx, 128
.balign 32, , 9
3111: // .loop_test
    cmp rcx, r8
    jb 3110b // .forward_turn
    sub rcx, rsi
3112: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    vmovdqu ymmword ptr [rsi+r8-96], ymm0
    vmovdqu ymmword ptr [rsi+r8-64], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3113: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 3115f // .non_temporal
3114: // .rep
    lea r11, [r8+127]
    sub r11, rcx
    and r11, -128
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    mov rcx, r11
    xchg r9, rax
    rep stosq qword ptr [rdi]
    xchg r9, rax
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 3112b // .forward_last_turn
3115: // .non_temporal
    sfence
.balign 32
3116: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm0
    vmovntdq ymmword ptr [rsi+rcx+64], ymm0
    vmovntdq ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 3116b // .non_temporal_turn
    sfence
    jmp 3112b // .forward_last_turn
9: 3199:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx2_unsafe_arraycopy
3200:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
3201: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 2106b // jbyte_arraycopy.longer
    cmp rdx, 15
    ja 3210f // .bytes_16_to_64
    cmp rdx, 1
    jbe 3204f // .bytes_0_to_1
    cmp rdx, 3
    jbe 3206f // .bytes_2_to_3
    cmp rdx, 7
    jbe 3208f // .bytes_4_to_7
3202: // .bytes_8_to_15
    mov r9, qword ptr [rdi]
    cmp rdx, 8
    je 3203f // .first_move
    mov r10, qword ptr [rdi+rdx-8]
    mov qword ptr [rsi+rdx-8], r10
3203: // .first_move
    mov qword ptr [rsi], r9
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3204: // .bytes_0_to_1
    test edx, edx
    je 3205f // .empty
    movzx r9d, byte ptr [rdi]
    mov byte ptr [rsi], r9b
3205: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3206: // .bytes_2_to_3
    movzx r9d, word ptr [rdi]
    cmp rdx, 2
    je 3207f // .first_move.2
    movzx r10d, word ptr [rdi+rdx-2]
    mov word ptr [rsi+rdx-2], r10w
3207: // .first_move.2
    mov word ptr [rsi], r9w
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3208: // .bytes_4_to_7
    mov r9d, dword ptr [rdi]
    cmp rdx, 4
    je 3209f // .first_move.3
    mov r10d, dword ptr [rdi+rdx-4]
    mov dword ptr [rsi+rdx-4], r10d
3209: // .first_move.3
    mov dword ptr [rsi], r9d
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3210: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rcx]
    vmovdqu xmm2, xmmword ptr [rdi+r8-16]
    vmovdqu xmm3, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm1
    vmovdqu xmmword ptr [rsi+r8-16], xmm2
    vmovdqu xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 3299:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx2_unsafe_setmemory
3300:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
3301: // .entered
    mov r8, rsi
    movzx ecx, dl
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rdx, r8
    xor eax, eax
    cmp rdx, 64
    ja 2806b // jbyte_fill.longer
    cmp rdx, 15
    ja 3310f // .bytes_16_to_64
    cmp rdx, 1
    jbe 3304f // .bytes_0_to_1
    cmp rdx, 3
    jbe 3306f // .bytes_2_to_3
    cmp rdx, 7
    jbe 3308f // .bytes_4_to_7
3302: // .bytes_8_to_15
    cmp rdx, 8
    je 3303f // .first_move
    mov qword ptr [rsi+rdx-8], rdi
3303: // .first_move
    mov qword ptr [rsi], rdi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3304: // .bytes_0_to_1
    test edx, edx
    je 3305f // .empty
    mov byte ptr [rsi], dil
3305: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3306: // .bytes_2_to_3
    cmp rdx, 2
    je 3307f // .first_move.2
    mov word ptr [rsi+rdx-2], di
3307: // .first_move.2
    mov word ptr [rsi], di
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3308: // .bytes_4_to_7
    cmp rdx, 4
    je 3309f // .first_move.3
    mov dword ptr [rsi+rdx-4], edi
3309: // .first_move.3
    mov dword ptr [rsi], edi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3310: // .bytes_16_to_64
    vmovq xmm0, rdi
    vpbroadcastq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm0
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 3399:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx2_memmove
3400:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
3401: // .entered
    mov rax, rdi
    mov rdi, rsi
    mov rsi, rax
    cmp rdx, 32
    ja 2106b // jbyte_arraycopy.longer
    cmp rdx, 16
    ja 3405f // .bytes_17_to_32
    cmp rdx, 3
    jbe 3403f // .bytes_0_to_3
3402: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8, rdx
    sub r8, rcx
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+r8-4]
    mov r11d, dword ptr [rdi+rcx]
    mov edi, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+r8-4], r10d
    mov dword ptr [rsi+rcx], r11d
    mov dword ptr [rsi], edi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3403: // .bytes_0_to_3
    test edx, edx
    je 3404f // .empty
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
3404: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3405: // .bytes_17_to_32
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rdx-16], xmm1
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 3499:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx2_memset
3500:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
3501: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rax, rsi
    cmp rdx, 64
    ja 2806b // jbyte_fill.longer
    cmp rdx, 16
    ja 3505f // .bytes_17_to_64
    cmp rdx, 3
    jbe 3503f // .bytes_0_to_3
3502: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8, rdx
    sub r8, rcx
    mov dword ptr [rsi+rdx-4], edi
    mov dword ptr [rsi+r8-4], edi
    mov dword ptr [rsi+rcx], edi
    mov dword ptr [rsi], edi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3503: // .bytes_0_to_3
    test edx, edx
    je 3504f // .empty
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
3504: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3505: // .bytes_17_to_64
    vmovq xmm0, rdi
    vpbroadcastq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm0
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 3599:
arraycopy_end_stub

arraycopy_end
.purgem arraycopy_begin
.purgem arraycopy_stub
.purgem arraycopy_end_stub
.purgem arraycopy_end
