// Stubs: jbyte_disjoint_arraycopy jbyte_arraycopy jshort_disjoint_arraycopy jshort_arraycopy jint_disjoint_arraycopy jint_arraycopy jlong_disjoint_arraycopy jlong_arraycopy jbyte_fill jshort_fill jint_fill jlong_fill unsafe_arraycopy unsafe_setmemory memmove memset.
// The sse2 stubs for the sysv ABI, as the generator emits them.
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
arraycopy_stub sse2_jbyte_disjoint_arraycopy
2000:
    endbr64
2001: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 2005f // .longer
    cmp rdx, 16
    ja 2004f // .bytes_17_to_64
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
    ret
.balign 64, 0xCC
2003: // .bytes_0_to_3
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    lea r11, [rsp-112]
    cmove rdi, r11
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
    ret
.balign 64, 0xCC
2004: // .bytes_17_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    ret
.balign 64, 0xCC
2005: // .longer
    cmp rdx, 128
    ja 2007f // .bytes_above_128
2006: // .bytes_65_to_128
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+48]
    movups xmm4, xmmword ptr [rdi+rdx-64]
    movups xmm5, xmmword ptr [rdi+rdx-48]
    movups xmm6, xmmword ptr [rdi+rdx-32]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+48], xmm3
    movups xmmword ptr [rsi+rdx-64], xmm4
    movups xmmword ptr [rsi+rdx-48], xmm5
    movups xmmword ptr [rsi+rdx-32], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
2007: // .bytes_above_128
    lea rcx, [rsi+16]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    add rcx, 16
    lea r8, [rdx-128]
    cmp rcx, r8
    jge 2011f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2012f // .huge
2008: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2009: // .forward_turn
    movups xmm0, xmmword ptr [r9]
    movups xmm1, xmmword ptr [r9+16]
    movups xmm2, xmmword ptr [r9+32]
    movups xmm3, xmmword ptr [r9+48]
    add r9, 64
    movups xmmword ptr [rcx], xmm0
    movups xmmword ptr [rcx+16], xmm1
    movups xmmword ptr [rcx+32], xmm2
    movups xmmword ptr [rcx+48], xmm3
    add rcx, 64
.balign 32, , 9
2010: // .loop_test
    cmp rcx, r8
    jb 2009b // .forward_turn
    sub rcx, rsi
2011: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movups xmm4, xmmword ptr [rdi+r8-48]
    movups xmm5, xmmword ptr [rdi+r8-32]
    movups xmm6, xmmword ptr [rdi+r8-16]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmmword ptr [rsi+rcx+32], xmm2
    movups xmmword ptr [rsi+rcx+48], xmm3
    movups xmmword ptr [rsi+r8-48], xmm4
    movups xmmword ptr [rsi+r8-32], xmm5
    movups xmmword ptr [rsi+r8-16], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
2012: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2008b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2014f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2013f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2108f // jbyte_arraycopy.backward
    jmp 2008b // .cached
2013: // .rep
    lea r11, [r8+63]
    sub r11, rcx
    and r11, -64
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
    jmp 2011b // .forward_last_turn
2014: // .non_temporal
    sfence
.balign 32
2015: // .non_temporal_turn
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm1
    movntps xmmword ptr [rsi+rcx+32], xmm2
    movntps xmmword ptr [rsi+rcx+48], xmm3
    add rcx, 64
    cmp rcx, r8
    jl 2015b // .non_temporal_turn
    sfence
    jmp 2011b // .forward_last_turn
9: 2099:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_jbyte_arraycopy
2100:
    endbr64
2101: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 2105f // .longer
    cmp rdx, 16
    ja 2104f // .bytes_17_to_64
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
    ret
.balign 64, 0xCC
2103: // .bytes_0_to_3
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    lea r11, [rsp-112]
    cmove rdi, r11
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
    ret
.balign 64, 0xCC
2104: // .bytes_17_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    ret
.balign 64, 0xCC
2105: // .longer
    cmp rdx, 128
    ja 2107f // .bytes_above_128
2106: // .bytes_65_to_128
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+48]
    movups xmm4, xmmword ptr [rdi+rdx-64]
    movups xmm5, xmmword ptr [rdi+rdx-48]
    movups xmm6, xmmword ptr [rdi+rdx-32]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+48], xmm3
    movups xmmword ptr [rsi+rdx-64], xmm4
    movups xmmword ptr [rsi+rdx-48], xmm5
    movups xmmword ptr [rsi+rdx-32], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
2107: // .bytes_above_128
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2007b // jbyte_disjoint_arraycopy.bytes_above_128
2108: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi+rdx-16]
    movups xmm1, xmmword ptr [rdi+rcx-16]
    movups xmmword ptr [rsi+rdx-16], xmm0
    movups xmmword ptr [rsi+rcx-16], xmm1
    sub rcx, 16
    mov r8d, 128
    cmp rcx, r8
    jbe 2111f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2109: // .backward_turn
    movups xmm0, xmmword ptr [r9-16]
    movups xmm1, xmmword ptr [r9-32]
    movups xmm2, xmmword ptr [r9-48]
    movups xmm3, xmmword ptr [r9-64]
    add r9, -64
    movups xmmword ptr [rcx-16], xmm0
    movups xmmword ptr [rcx-32], xmm1
    movups xmmword ptr [rcx-48], xmm2
    movups xmmword ptr [rcx-64], xmm3
    add rcx, -64
.balign 32, , 9
2110: // .loop_test
    cmp rcx, r8
    ja 2109b // .backward_turn
    sub rcx, rsi
2111: // .backward_last_turn
    lea r8, [rsi+16]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+rcx-48]
    movups xmm3, xmmword ptr [rdi+rcx-64]
    movups xmm4, xmmword ptr [rdi+r8+32]
    movups xmm5, xmmword ptr [rdi+r8+16]
    movups xmm6, xmmword ptr [rdi+r8]
    movups xmm7, xmmword ptr [rdi]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmmword ptr [rsi+rcx-48], xmm2
    movups xmmword ptr [rsi+rcx-64], xmm3
    movups xmmword ptr [rsi+r8+32], xmm4
    movups xmmword ptr [rsi+r8+16], xmm5
    movups xmmword ptr [rsi+r8], xmm6
    movups xmmword ptr [rsi], xmm7
    ret
9: 2199:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_jshort_disjoint_arraycopy
2200:
    endbr64
2201: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 2205f // .longer
    cmp rdx, 32
    ja 2204f // .bytes_34_to_64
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
    ret
.balign 64, 0xCC
2203: // .bytes_0_to_6
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    lea r11, [rsp-112]
    cmove rdi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    movzx r9d, word ptr [rdi+rdx-2]
    movzx r10d, word ptr [rdi+rcx]
    movzx r11d, word ptr [rdi]
    mov word ptr [rsi+rdx-2], r9w
    mov word ptr [rsi+rcx], r10w
    mov word ptr [rsi], r11w
    ret
.balign 64, 0xCC
2204: // .bytes_34_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    ret
.balign 64, 0xCC
2205: // .longer
    cmp rdx, 128
    ja 2207f // .bytes_above_128
2206: // .bytes_66_to_128
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+48]
    movups xmm4, xmmword ptr [rdi+rdx-64]
    movups xmm5, xmmword ptr [rdi+rdx-48]
    movups xmm6, xmmword ptr [rdi+rdx-32]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+48], xmm3
    movups xmmword ptr [rsi+rdx-64], xmm4
    movups xmmword ptr [rsi+rdx-48], xmm5
    movups xmmword ptr [rsi+rdx-32], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
2207: // .bytes_above_128
    lea rcx, [rsi+16]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    add rcx, 16
    lea r8, [rdx-128]
    cmp rcx, r8
    jge 2211f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2212f // .huge
2208: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2209: // .forward_turn
    movups xmm0, xmmword ptr [r9]
    movups xmm1, xmmword ptr [r9+16]
    movups xmm2, xmmword ptr [r9+32]
    movups xmm3, xmmword ptr [r9+48]
    add r9, 64
    movups xmmword ptr [rcx], xmm0
    movups xmmword ptr [rcx+16], xmm1
    movups xmmword ptr [rcx+32], xmm2
    movups xmmword ptr [rcx+48], xmm3
    add rcx, 64
.balign 32, , 9
2210: // .loop_test
    cmp rcx, r8
    jb 2209b // .forward_turn
    sub rcx, rsi
2211: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movups xmm4, xmmword ptr [rdi+r8-48]
    movups xmm5, xmmword ptr [rdi+r8-32]
    movups xmm6, xmmword ptr [rdi+r8-16]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmmword ptr [rsi+rcx+32], xmm2
    movups xmmword ptr [rsi+rcx+48], xmm3
    movups xmmword ptr [rsi+r8-48], xmm4
    movups xmmword ptr [rsi+r8-32], xmm5
    movups xmmword ptr [rsi+r8-16], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
2212: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2208b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2214f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2213f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2308f // jshort_arraycopy.backward
    jmp 2208b // .cached
2213: // .rep
    lea r11, [r8+63]
    sub r11, rcx
    and r11, -64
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
    jmp 2211b // .forward_last_turn
2214: // .non_temporal
    sfence
.balign 32
2215: // .non_temporal_turn
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm1
    movntps xmmword ptr [rsi+rcx+32], xmm2
    movntps xmmword ptr [rsi+rcx+48], xmm3
    add rcx, 64
    cmp rcx, r8
    jl 2215b // .non_temporal_turn
    sfence
    jmp 2211b // .forward_last_turn
9: 2299:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_jshort_arraycopy
2300:
    endbr64
2301: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 2305f // .longer
    cmp rdx, 32
    ja 2304f // .bytes_34_to_64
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
    ret
.balign 64, 0xCC
2303: // .bytes_0_to_6
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    lea r11, [rsp-112]
    cmove rdi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    movzx r9d, word ptr [rdi+rdx-2]
    movzx r10d, word ptr [rdi+rcx]
    movzx r11d, word ptr [rdi]
    mov word ptr [rsi+rdx-2], r9w
    mov word ptr [rsi+rcx], r10w
    mov word ptr [rsi], r11w
    ret
.balign 64, 0xCC
2304: // .bytes_34_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    ret
.balign 64, 0xCC
2305: // .longer
    cmp rdx, 128
    ja 2307f // .bytes_above_128
2306: // .bytes_66_to_128
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+48]
    movups xmm4, xmmword ptr [rdi+rdx-64]
    movups xmm5, xmmword ptr [rdi+rdx-48]
    movups xmm6, xmmword ptr [rdi+rdx-32]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+48], xmm3
    movups xmmword ptr [rsi+rdx-64], xmm4
    movups xmmword ptr [rsi+rdx-48], xmm5
    movups xmmword ptr [rsi+rdx-32], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
2307: // .bytes_above_128
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2207b // jshort_disjoint_arraycopy.bytes_above_128
2308: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi+rdx-16]
    movups xmm1, xmmword ptr [rdi+rcx-16]
    movups xmmword ptr [rsi+rdx-16], xmm0
    movups xmmword ptr [rsi+rcx-16], xmm1
    sub rcx, 16
    mov r8d, 128
    cmp rcx, r8
    jbe 2311f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2309: // .backward_turn
    movups xmm0, xmmword ptr [r9-16]
    movups xmm1, xmmword ptr [r9-32]
    movups xmm2, xmmword ptr [r9-48]
    movups xmm3, xmmword ptr [r9-64]
    add r9, -64
    movups xmmword ptr [rcx-16], xmm0
    movups xmmword ptr [rcx-32], xmm1
    movups xmmword ptr [rcx-48], xmm2
    movups xmmword ptr [rcx-64], xmm3
    add rcx, -64
.balign 32, , 9
2310: // .loop_test
    cmp rcx, r8
    ja 2309b // .backward_turn
    sub rcx, rsi
2311: // .backward_last_turn
    lea r8, [rsi+16]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+rcx-48]
    movups xmm3, xmmword ptr [rdi+rcx-64]
    movups xmm4, xmmword ptr [rdi+r8+32]
    movups xmm5, xmmword ptr [rdi+r8+16]
    movups xmm6, xmmword ptr [rdi+r8]
    movups xmm7, xmmword ptr [rdi]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmmword ptr [rsi+rcx-48], xmm2
    movups xmmword ptr [rsi+rcx-64], xmm3
    movups xmmword ptr [rsi+r8+32], xmm4
    movups xmmword ptr [rsi+r8+16], xmm5
    movups xmmword ptr [rsi+r8], xmm6
    movups xmmword ptr [rsi], xmm7
    ret
9: 2399:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_jint_disjoint_arraycopy
2400:
    endbr64
2401: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 2404f // .longer
    cmp rdx, 12
    ja 2403f // .bytes_16_to_64
2402: // .bytes_0_to_12
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    lea r11, [rsp-112]
    cmove rdi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+rcx]
    mov r11d, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+rcx], r10d
    mov dword ptr [rsi], r11d
    ret
.balign 64, 0xCC
2403: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    ret
.balign 64, 0xCC
2404: // .longer
    cmp rdx, 128
    ja 2406f // .bytes_above_128
2405: // .bytes_68_to_128
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+48]
    movups xmm4, xmmword ptr [rdi+rdx-64]
    movups xmm5, xmmword ptr [rdi+rdx-48]
    movups xmm6, xmmword ptr [rdi+rdx-32]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+48], xmm3
    movups xmmword ptr [rsi+rdx-64], xmm4
    movups xmmword ptr [rsi+rdx-48], xmm5
    movups xmmword ptr [rsi+rdx-32], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
2406: // .bytes_above_128
    lea rcx, [rsi+16]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    add rcx, 16
    lea r8, [rdx-128]
    cmp rcx, r8
    jge 2410f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2411f // .huge
2407: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2408: // .forward_turn
    movups xmm0, xmmword ptr [r9]
    movups xmm1, xmmword ptr [r9+16]
    movups xmm2, xmmword ptr [r9+32]
    movups xmm3, xmmword ptr [r9+48]
    add r9, 64
    movups xmmword ptr [rcx], xmm0
    movups xmmword ptr [rcx+16], xmm1
    movups xmmword ptr [rcx+32], xmm2
    movups xmmword ptr [rcx+48], xmm3
    add rcx, 64
.balign 32, , 9
2409: // .loop_test
    cmp rcx, r8
    jb 2408b // .forward_turn
    sub rcx, rsi
2410: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movups xmm4, xmmword ptr [rdi+r8-48]
    movups xmm5, xmmword ptr [rdi+r8-32]
    movups xmm6, xmmword ptr [rdi+r8-16]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmmword ptr [rsi+rcx+32], xmm2
    movups xmmword ptr [rsi+rcx+48], xmm3
    movups xmmword ptr [rsi+r8-48], xmm4
    movups xmmword ptr [rsi+r8-32], xmm5
    movups xmmword ptr [rsi+r8-16], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
2411: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2407b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2413f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2412f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2507f // jint_arraycopy.backward
    jmp 2407b // .cached
2412: // .rep
    lea r11, [r8+63]
    sub r11, rcx
    and r11, -64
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
    jmp 2410b // .forward_last_turn
2413: // .non_temporal
    sfence
.balign 32
2414: // .non_temporal_turn
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm1
    movntps xmmword ptr [rsi+rcx+32], xmm2
    movntps xmmword ptr [rsi+rcx+48], xmm3
    add rcx, 64
    cmp rcx, r8
    jl 2414b // .non_temporal_turn
    sfence
    jmp 2410b // .forward_last_turn
9: 2499:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_jint_arraycopy
2500:
    endbr64
2501: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 2504f // .longer
    cmp rdx, 12
    ja 2503f // .bytes_16_to_64
2502: // .bytes_0_to_12
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    lea r11, [rsp-112]
    cmove rdi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+rcx]
    mov r11d, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+rcx], r10d
    mov dword ptr [rsi], r11d
    ret
.balign 64, 0xCC
2503: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    ret
.balign 64, 0xCC
2504: // .longer
    cmp rdx, 128
    ja 2506f // .bytes_above_128
2505: // .bytes_68_to_128
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+48]
    movups xmm4, xmmword ptr [rdi+rdx-64]
    movups xmm5, xmmword ptr [rdi+rdx-48]
    movups xmm6, xmmword ptr [rdi+rdx-32]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+48], xmm3
    movups xmmword ptr [rsi+rdx-64], xmm4
    movups xmmword ptr [rsi+rdx-48], xmm5
    movups xmmword ptr [rsi+rdx-32], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
2506: // .bytes_above_128
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2406b // jint_disjoint_arraycopy.bytes_above_128
2507: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi+rdx-16]
    movups xmm1, xmmword ptr [rdi+rcx-16]
    movups xmmword ptr [rsi+rdx-16], xmm0
    movups xmmword ptr [rsi+rcx-16], xmm1
    sub rcx, 16
    mov r8d, 128
    cmp rcx, r8
    jbe 2510f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2508: // .backward_turn
    movups xmm0, xmmword ptr [r9-16]
    movups xmm1, xmmword ptr [r9-32]
    movups xmm2, xmmword ptr [r9-48]
    movups xmm3, xmmword ptr [r9-64]
    add r9, -64
    movups xmmword ptr [rcx-16], xmm0
    movups xmmword ptr [rcx-32], xmm1
    movups xmmword ptr [rcx-48], xmm2
    movups xmmword ptr [rcx-64], xmm3
    add rcx, -64
.balign 32, , 9
2509: // .loop_test
    cmp rcx, r8
    ja 2508b // .backward_turn
    sub rcx, rsi
2510: // .backward_last_turn
    lea r8, [rsi+16]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+rcx-48]
    movups xmm3, xmmword ptr [rdi+rcx-64]
    movups xmm4, xmmword ptr [rdi+r8+32]
    movups xmm5, xmmword ptr [rdi+r8+16]
    movups xmm6, xmmword ptr [rdi+r8]
    movups xmm7, xmmword ptr [rdi]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmmword ptr [rsi+rcx-48], xmm2
    movups xmmword ptr [rsi+rcx-64], xmm3
    movups xmmword ptr [rsi+r8+32], xmm4
    movups xmmword ptr [rsi+r8+16], xmm5
    movups xmmword ptr [rsi+r8], xmm6
    movups xmmword ptr [rsi], xmm7
    ret
9: 2599:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_jlong_disjoint_arraycopy
2600:
    endbr64
2601: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 2604f // .longer
    cmp rdx, 24
    ja 2603f // .bytes_32_to_64
2602: // .bytes_0_to_24
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    lea r11, [rsp-112]
    cmove rdi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+rcx]
    mov r11, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+rcx], r10
    mov qword ptr [rsi], r11
    ret
.balign 64, 0xCC
2603: // .bytes_32_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    ret
.balign 64, 0xCC
2604: // .longer
    cmp rdx, 128
    ja 2606f // .bytes_above_128
2605: // .bytes_72_to_128
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+48]
    movups xmm4, xmmword ptr [rdi+rdx-64]
    movups xmm5, xmmword ptr [rdi+rdx-48]
    movups xmm6, xmmword ptr [rdi+rdx-32]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+48], xmm3
    movups xmmword ptr [rsi+rdx-64], xmm4
    movups xmmword ptr [rsi+rdx-48], xmm5
    movups xmmword ptr [rsi+rdx-32], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
2606: // .bytes_above_128
    lea rcx, [rsi+16]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    add rcx, 16
    lea r8, [rdx-128]
    cmp rcx, r8
    jge 2610f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2611f // .huge
2607: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2608: // .forward_turn
    movups xmm0, xmmword ptr [r9]
    movups xmm1, xmmword ptr [r9+16]
    movups xmm2, xmmword ptr [r9+32]
    movups xmm3, xmmword ptr [r9+48]
    add r9, 64
    movups xmmword ptr [rcx], xmm0
    movups xmmword ptr [rcx+16], xmm1
    movups xmmword ptr [rcx+32], xmm2
    movups xmmword ptr [rcx+48], xmm3
    add rcx, 64
.balign 32, , 9
2609: // .loop_test
    cmp rcx, r8
    jb 2608b // .forward_turn
    sub rcx, rsi
2610: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movups xmm4, xmmword ptr [rdi+r8-48]
    movups xmm5, xmmword ptr [rdi+r8-32]
    movups xmm6, xmmword ptr [rdi+r8-16]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmmword ptr [rsi+rcx+32], xmm2
    movups xmmword ptr [rsi+rcx+48], xmm3
    movups xmmword ptr [rsi+r8-48], xmm4
    movups xmmword ptr [rsi+r8-32], xmm5
    movups xmmword ptr [rsi+r8-16], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
2611: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2607b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2613f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2612f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2707f // jlong_arraycopy.backward
    jmp 2607b // .cached
2612: // .rep
    lea r11, [r8+63]
    sub r11, rcx
    and r11, -64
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
    jmp 2610b // .forward_last_turn
2613: // .non_temporal
    sfence
.balign 32
2614: // .non_temporal_turn
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm1
    movntps xmmword ptr [rsi+rcx+32], xmm2
    movntps xmmword ptr [rsi+rcx+48], xmm3
    add rcx, 64
    cmp rcx, r8
    jl 2614b // .non_temporal_turn
    sfence
    jmp 2610b // .forward_last_turn
9: 2699:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_jlong_arraycopy
2700:
    endbr64
2701: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 2704f // .longer
    cmp rdx, 24
    ja 2703f // .bytes_32_to_64
2702: // .bytes_0_to_24
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    lea r11, [rsp-112]
    cmove rdi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+rcx]
    mov r11, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+rcx], r10
    mov qword ptr [rsi], r11
    ret
.balign 64, 0xCC
2703: // .bytes_32_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    ret
.balign 64, 0xCC
2704: // .longer
    cmp rdx, 128
    ja 2706f // .bytes_above_128
2705: // .bytes_72_to_128
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+48]
    movups xmm4, xmmword ptr [rdi+rdx-64]
    movups xmm5, xmmword ptr [rdi+rdx-48]
    movups xmm6, xmmword ptr [rdi+rdx-32]
    movups xmm7, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+48], xmm3
    movups xmmword ptr [rsi+rdx-64], xmm4
    movups xmmword ptr [rsi+rdx-48], xmm5
    movups xmmword ptr [rsi+rdx-32], xmm6
    movups xmmword ptr [rsi+rdx-16], xmm7
    ret
.balign 64, 0xCC
2706: // .bytes_above_128
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2606b // jlong_disjoint_arraycopy.bytes_above_128
2707: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi+rdx-16]
    movups xmm1, xmmword ptr [rdi+rcx-16]
    movups xmmword ptr [rsi+rdx-16], xmm0
    movups xmmword ptr [rsi+rcx-16], xmm1
    sub rcx, 16
    mov r8d, 128
    cmp rcx, r8
    jbe 2710f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2708: // .backward_turn
    movups xmm0, xmmword ptr [r9-16]
    movups xmm1, xmmword ptr [r9-32]
    movups xmm2, xmmword ptr [r9-48]
    movups xmm3, xmmword ptr [r9-64]
    add r9, -64
    movups xmmword ptr [rcx-16], xmm0
    movups xmmword ptr [rcx-32], xmm1
    movups xmmword ptr [rcx-48], xmm2
    movups xmmword ptr [rcx-64], xmm3
    add rcx, -64
.balign 32, , 9
2709: // .loop_test
    cmp rcx, r8
    ja 2708b // .backward_turn
    sub rcx, rsi
2710: // .backward_last_turn
    lea r8, [rsi+16]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+rcx-48]
    movups xmm3, xmmword ptr [rdi+rcx-64]
    movups xmm4, xmmword ptr [rdi+r8+32]
    movups xmm5, xmmword ptr [rdi+r8+16]
    movups xmm6, xmmword ptr [rdi+r8]
    movups xmm7, xmmword ptr [rdi]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmmword ptr [rsi+rcx-48], xmm2
    movups xmmword ptr [rsi+rcx-64], xmm3
    movups xmmword ptr [rsi+r8+32], xmm4
    movups xmmword ptr [rsi+r8+16], xmm5
    movups xmmword ptr [rsi+r8], xmm6
    movups xmmword ptr [rsi], xmm7
    ret
9: 2799:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_jbyte_fill
2800:
    endbr64
2801: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    xor eax, eax
    cmp rdx, 64
    ja 2805f // .longer
    cmp rdx, 16
    ja 2804f // .bytes_17_to_64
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
    ret
.balign 64, 0xCC
2803: // .bytes_0_to_3
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
    ret
.balign 64, 0xCC
2804: // .bytes_17_to_64
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+r8-16], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
.balign 64, 0xCC
2805: // .longer
    cmp rdx, 128
    ja 2807f // .bytes_above_128
2806: // .bytes_65_to_128
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm0
    movups xmmword ptr [rsi+32], xmm0
    movups xmmword ptr [rsi+48], xmm0
    movups xmmword ptr [rsi+rdx-64], xmm0
    movups xmmword ptr [rsi+rdx-48], xmm0
    movups xmmword ptr [rsi+rdx-32], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
.balign 64, 0xCC
2807: // .bytes_above_128
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    lea rcx, [rsi+16]
    and rcx, -16
    sub rcx, rsi
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm0
    add rcx, 16
    lea r8, [rdx-128]
    cmp rcx, r8
    jge 2811f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 2812f // .huge
2808: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
2809: // .forward_turn
    movups xmmword ptr [rcx], xmm0
    movups xmmword ptr [rcx+16], xmm0
    movups xmmword ptr [rcx+32], xmm0
    movups xmmword ptr [rcx+48], xmm0
    add rcx, 64
.balign 32, , 9
2810: // .loop_test
    cmp rcx, r8
    jb 2809b // .forward_turn
    sub rcx, rsi
2811: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm0
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm0
    movups xmmword ptr [rsi+r8-48], xmm0
    movups xmmword ptr [rsi+r8-32], xmm0
    movups xmmword ptr [rsi+r8-16], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
.balign 64, 0xCC
2812: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 2814f // .non_temporal
2813: // .rep
    lea r11, [r8+63]
    sub r11, rcx
    and r11, -64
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
    jmp 2811b // .forward_last_turn
2814: // .non_temporal
    sfence
.balign 32
2815: // .non_temporal_turn
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm0
    movntps xmmword ptr [rsi+rcx+32], xmm0
    movntps xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 2815b // .non_temporal_turn
    sfence
    jmp 2811b // .forward_last_turn
9: 2899:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_jshort_fill
2900:
    endbr64
2901: // .entered
    movzx ecx, si
    mov rsi, rdi
    mov rdi, 0x1000100010001
    imul rdi, rcx
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 2905f // .longer
    cmp rdx, 32
    ja 2904f // .bytes_34_to_64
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
    ret
.balign 64, 0xCC
2903: // .bytes_0_to_6
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    mov word ptr [rsi+rdx-2], di
    mov word ptr [rsi+rcx], di
    mov word ptr [rsi], di
    ret
.balign 64, 0xCC
2904: // .bytes_34_to_64
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+r8-16], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
.balign 64, 0xCC
2905: // .longer
    cmp rdx, 128
    ja 2907f // .bytes_above_128
2906: // .bytes_66_to_128
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm0
    movups xmmword ptr [rsi+32], xmm0
    movups xmmword ptr [rsi+48], xmm0
    movups xmmword ptr [rsi+rdx-64], xmm0
    movups xmmword ptr [rsi+rdx-48], xmm0
    movups xmmword ptr [rsi+rdx-32], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
.balign 64, 0xCC
2907: // .bytes_above_128
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    lea rcx, [rsi+16]
    and rcx, -16
    sub rcx, rsi
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm0
    add rcx, 16
    lea r8, [rdx-128]
    cmp rcx, r8
    jge 2911f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 2912f // .huge
2908: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
2909: // .forward_turn
    movups xmmword ptr [rcx], xmm0
    movups xmmword ptr [rcx+16], xmm0
    movups xmmword ptr [rcx+32], xmm0
    movups xmmword ptr [rcx+48], xmm0
    add rcx, 64
.balign 32, , 9
2910: // .loop_test
    cmp rcx, r8
    jb 2909b // .forward_turn
    sub rcx, rsi
2911: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm0
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm0
    movups xmmword ptr [rsi+r8-48], xmm0
    movups xmmword ptr [rsi+r8-32], xmm0
    movups xmmword ptr [rsi+r8-16], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
.balign 64, 0xCC
2912: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 2914f // .non_temporal
2913: // .rep
    lea r11, [r8+63]
    sub r11, rcx
    and r11, -64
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
    jmp 2911b // .forward_last_turn
2914: // .non_temporal
    sfence
.balign 32
2915: // .non_temporal_turn
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm0
    movntps xmmword ptr [rsi+rcx+32], xmm0
    movntps xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 2915b // .non_temporal_turn
    sfence
    jmp 2911b // .forward_last_turn
9: 2999:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_jint_fill
3000:
    endbr64
3001: // .entered
    mov ecx, esi
    mov rsi, rdi
    mov rdi, 0x100000001
    imul rdi, rcx
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 3004f // .longer
    cmp rdx, 12
    ja 3003f // .bytes_16_to_64
3002: // .bytes_0_to_12
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov dword ptr [rsi+rdx-4], edi
    mov dword ptr [rsi+rcx], edi
    mov dword ptr [rsi], edi
    ret
.balign 64, 0xCC
3003: // .bytes_16_to_64
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+r8-16], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
.balign 64, 0xCC
3004: // .longer
    cmp rdx, 128
    ja 3006f // .bytes_above_128
3005: // .bytes_68_to_128
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm0
    movups xmmword ptr [rsi+32], xmm0
    movups xmmword ptr [rsi+48], xmm0
    movups xmmword ptr [rsi+rdx-64], xmm0
    movups xmmword ptr [rsi+rdx-48], xmm0
    movups xmmword ptr [rsi+rdx-32], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
.balign 64, 0xCC
3006: // .bytes_above_128
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    lea rcx, [rsi+16]
    and rcx, -16
    sub rcx, rsi
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm0
    add rcx, 16
    lea r8, [rdx-128]
    cmp rcx, r8
    jge 3010f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 3011f // .huge
3007: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
3008: // .forward_turn
    movups xmmword ptr [rcx], xmm0
    movups xmmword ptr [rcx+16], xmm0
    movups xmmword ptr [rcx+32], xmm0
    movups xmmword ptr [rcx+48], xmm0
    add rcx, 64
.balign 32, , 9
3009: // .loop_test
    cmp rcx, r8
    jb 3008b // .forward_turn
    sub rcx, rsi
3010: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm0
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm0
    movups xmmword ptr [rsi+r8-48], xmm0
    movups xmmword ptr [rsi+r8-32], xmm0
    movups xmmword ptr [rsi+r8-16], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
.balign 64, 0xCC
3011: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 3013f // .non_temporal
3012: // .rep
    lea r11, [r8+63]
    sub r11, rcx
    and r11, -64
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
    jmp 3010b // .forward_last_turn
3013: // .non_temporal
    sfence
.balign 32
3014: // .non_temporal_turn
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm0
    movntps xmmword ptr [rsi+rcx+32], xmm0
    movntps xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 3014b // .non_temporal_turn
    sfence
    jmp 3010b // .forward_last_turn
9: 3099:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_jlong_fill
3100:
    endbr64
3101: // .entered
    mov rcx, rsi
    mov rsi, rdi
    mov rdi, rcx
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 3104f // .longer
    cmp rdx, 24
    ja 3103f // .bytes_32_to_64
3102: // .bytes_0_to_24
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
    ret
.balign 64, 0xCC
3103: // .bytes_32_to_64
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+r8-16], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
.balign 64, 0xCC
3104: // .longer
    cmp rdx, 128
    ja 3106f // .bytes_above_128
3105: // .bytes_72_to_128
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm0
    movups xmmword ptr [rsi+32], xmm0
    movups xmmword ptr [rsi+48], xmm0
    movups xmmword ptr [rsi+rdx-64], xmm0
    movups xmmword ptr [rsi+rdx-48], xmm0
    movups xmmword ptr [rsi+rdx-32], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
.balign 64, 0xCC
3106: // .bytes_above_128
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    lea rcx, [rsi+16]
    and rcx, -16
    sub rcx, rsi
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm0
    add rcx, 16
    lea r8, [rdx-128]
    cmp rcx, r8
    jge 3110f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 3111f // .huge
3107: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
3108: // .forward_turn
    movups xmmword ptr [rcx], xmm0
    movups xmmword ptr [rcx+16], xmm0
    movups xmmword ptr [rcx+32], xmm0
    movups xmmword ptr [rcx+48], xmm0
    add rcx, 64
.balign 32, , 9
3109: // .loop_test
    cmp rcx, r8
    jb 3108b // .forward_turn
    sub rcx, rsi
3110: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm0
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm0
    movups xmmword ptr [rsi+r8-48], xmm0
    movups xmmword ptr [rsi+r8-32], xmm0
    movups xmmword ptr [rsi+r8-16], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
.balign 64, 0xCC
3111: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 3113f // .non_temporal
3112: // .rep
    lea r11, [r8+63]
    sub r11, rcx
    and r11, -64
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
    jmp 3110b // .forward_last_turn
3113: // .non_temporal
    sfence
.balign 32
3114: // .non_temporal_turn
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm0
    movntps xmmword ptr [rsi+rcx+32], xmm0
    movntps xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 3114b // .non_temporal_turn
    sfence
    jmp 3110b // .forward_last_turn
9: 3199:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_unsafe_arraycopy
3200:
    endbr64
3201: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 2105b // jbyte_arraycopy.longer
    cmp rdx, 15
    ja 3209f // .bytes_16_to_64
    cmp rdx, 1
    jbe 3204f // .bytes_0_to_1
    cmp rdx, 3
    jbe 3205f // .bytes_2_to_3
    cmp rdx, 7
    jbe 3207f // .bytes_4_to_7
3202: // .bytes_8_to_15
    mov r9, qword ptr [rdi]
    cmp rdx, 8
    je 3203f // .first_move
    mov r10, qword ptr [rdi+rdx-8]
    mov qword ptr [rsi+rdx-8], r10
3203: // .first_move
    mov qword ptr [rsi], r9
    ret
.balign 64, 0xCC
3204: // .bytes_0_to_1
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    lea r11, [rsp-112]
    cmove rdi, r11
    movzx r9d, byte ptr [rdi]
    mov byte ptr [rsi], r9b
    ret
.balign 64, 0xCC
3205: // .bytes_2_to_3
    movzx r9d, word ptr [rdi]
    cmp rdx, 2
    je 3206f // .first_move.2
    movzx r10d, word ptr [rdi+rdx-2]
    mov word ptr [rsi+rdx-2], r10w
3206: // .first_move.2
    mov word ptr [rsi], r9w
    ret
.balign 64, 0xCC
3207: // .bytes_4_to_7
    mov r9d, dword ptr [rdi]
    cmp rdx, 4
    je 3208f // .first_move.3
    mov r10d, dword ptr [rdi+rdx-4]
    mov dword ptr [rsi+rdx-4], r10d
3208: // .first_move.3
    mov dword ptr [rsi], r9d
    ret
.balign 64, 0xCC
3209: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    ret
9: 3299:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_unsafe_setmemory
3300:
    endbr64
3301: // .entered
    mov r8, rsi
    movzx ecx, dl
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rdx, r8
    xor eax, eax
    cmp rdx, 64
    ja 2805b // jbyte_fill.longer
    cmp rdx, 15
    ja 3309f // .bytes_16_to_64
    cmp rdx, 1
    jbe 3304f // .bytes_0_to_1
    cmp rdx, 3
    jbe 3305f // .bytes_2_to_3
    cmp rdx, 7
    jbe 3307f // .bytes_4_to_7
3302: // .bytes_8_to_15
    cmp rdx, 8
    je 3303f // .first_move
    mov qword ptr [rsi+rdx-8], rdi
3303: // .first_move
    mov qword ptr [rsi], rdi
    ret
.balign 64, 0xCC
3304: // .bytes_0_to_1
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    mov byte ptr [rsi], dil
    ret
.balign 64, 0xCC
3305: // .bytes_2_to_3
    cmp rdx, 2
    je 3306f // .first_move.2
    mov word ptr [rsi+rdx-2], di
3306: // .first_move.2
    mov word ptr [rsi], di
    ret
.balign 64, 0xCC
3307: // .bytes_4_to_7
    cmp rdx, 4
    je 3308f // .first_move.3
    mov dword ptr [rsi+rdx-4], edi
3308: // .first_move.3
    mov dword ptr [rsi], edi
    ret
.balign 64, 0xCC
3309: // .bytes_16_to_64
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+r8-16], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
9: 3399:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_memmove
3400:
    endbr64
3401: // .entered
    mov rax, rdi
    mov rdi, rsi
    mov rsi, rax
    cmp rdx, 64
    ja 2105b // jbyte_arraycopy.longer
    cmp rdx, 16
    ja 3404f // .bytes_17_to_64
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
    ret
.balign 64, 0xCC
3403: // .bytes_0_to_3
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    lea r11, [rsp-112]
    cmove rdi, r11
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
    ret
.balign 64, 0xCC
3404: // .bytes_17_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+rcx]
    movups xmm2, xmmword ptr [rdi+r8-16]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm1
    movups xmmword ptr [rsi+r8-16], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    ret
9: 3499:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub sse2_memset
3500:
    endbr64
3501: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rax, rsi
    cmp rdx, 64
    ja 2805b // jbyte_fill.longer
    cmp rdx, 16
    ja 3504f // .bytes_17_to_64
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
    ret
.balign 64, 0xCC
3503: // .bytes_0_to_3
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
    ret
.balign 64, 0xCC
3504: // .bytes_17_to_64
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+r8-16], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
9: 3599:
arraycopy_end_stub

arraycopy_end
.purgem arraycopy_begin
.purgem arraycopy_stub
.purgem arraycopy_end_stub
.purgem arraycopy_end
