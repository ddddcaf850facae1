// The avx2 stubs for the sysv ABI, as the generator emits them.

.balign 64, 0xCC
.globl {jbyte_disjoint_arraycopy}
{jbyte_disjoint_arraycopy}:
200:
    endbr64
201: // .entered
    xor eax, eax
    cmp rdx, 32
    ja 204f // .longer
    cmp edx, 3
    jbe 203f // .bytes_0_to_3
202: // .bytes_4_to_32
    lea r11, [rsp-56]
    mov rcx, rsi
    cmp edx, 8
    cmovb rsi, r11
    cmovae rcx, r11
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi]
    mov dword ptr [rcx+rdx-4], r9d
    mov dword ptr [rcx], r10d
    lea r11, [rsp-112]
    cmovb rdi, r11
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8d, edx
    sub r8d, ecx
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
203: // .bytes_0_to_3
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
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
204: // .longer
    cmp rdx, 256
    ja 207f // .bytes_above_256
    cmp edx, 128
    ja 206f // .bytes_129_to_256
205: // .bytes_33_to_128
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8d, edx
    sub r8d, ecx
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rcx]
    vmovdqu ymm2, ymmword ptr [rdi+r8-32]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm1
    vmovdqu ymmword ptr [rsi+r8-32], ymm2
    vmovdqu ymmword ptr [rsi+rdx-32], ymm3
    vzeroupper
    ret
.balign 64, 0xCC
206: // .bytes_129_to_256
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-128]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm6, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm7, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-128], ymm4
    vmovdqu ymmword ptr [rsi+rdx-96], ymm5
    vmovdqu ymmword ptr [rsi+rdx-64], ymm6
    vmovdqu ymmword ptr [rsi+rdx-32], ymm7
    vzeroupper
    ret
.balign 64, 0xCC
207: // .bytes_above_256
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jae 208f // .forward
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 208f // .forward
    cmp rdx, 16777216
    jb 223f // jbyte_arraycopy.backward
208: // .forward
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
    jge 211f // .forward_last_turn
    cmp rdx, 16777216
    jae 212f // .huge
209: // .cached
.balign 32
210: // .forward_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm3, ymmword ptr [rdi+rcx+96]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymmword ptr [rsi+rcx+64], ymm2
    vmovdqu ymmword ptr [rsi+rcx+96], ymm3
    add rcx, 128
    cmp rcx, r8
    jl 210b // .forward_turn
211: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm3, ymmword ptr [rdi+rcx+96]
    vmovdqu ymm4, ymmword ptr [rdi+r8-96]
    vmovdqu ymm5, ymmword ptr [rdi+r8-64]
    vmovdqu ymm6, ymmword ptr [rdi+r8-32]
    vmovdqu ymm7, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymmword ptr [rsi+rcx+64], ymm2
    vmovdqu ymmword ptr [rsi+rcx+96], ymm3
    vmovdqu ymmword ptr [rsi+r8-96], ymm4
    vmovdqu ymmword ptr [rsi+r8-64], ymm5
    vmovdqu ymmword ptr [rsi+r8-32], ymm6
    vmovdqu ymmword ptr [rsi+rdx-32], ymm7
    vzeroupper
    ret
.balign 64, 0xCC
212: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 209b // .cached
213: // .non_temporal
    sfence
.balign 32
214: // .non_temporal_turn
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
    jl 214b // .non_temporal_turn
    sfence
    jmp 211b // .forward_last_turn

.balign 64, 0xCC
.globl {jbyte_arraycopy}
{jbyte_arraycopy}:
215:
    endbr64
216: // .entered
    xor eax, eax
    cmp rdx, 32
    ja 219f // .longer
    cmp edx, 3
    jbe 218f // .bytes_0_to_3
217: // .bytes_4_to_32
    lea r11, [rsp-56]
    mov rcx, rsi
    cmp edx, 8
    cmovb rsi, r11
    cmovae rcx, r11
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi]
    mov dword ptr [rcx+rdx-4], r9d
    mov dword ptr [rcx], r10d
    lea r11, [rsp-112]
    cmovb rdi, r11
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8d, edx
    sub r8d, ecx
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
218: // .bytes_0_to_3
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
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
219: // .longer
    cmp rdx, 256
    ja 222f // .bytes_above_256
    cmp edx, 128
    ja 221f // .bytes_129_to_256
220: // .bytes_33_to_128
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8d, edx
    sub r8d, ecx
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rcx]
    vmovdqu ymm2, ymmword ptr [rdi+r8-32]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm1
    vmovdqu ymmword ptr [rsi+r8-32], ymm2
    vmovdqu ymmword ptr [rsi+rdx-32], ymm3
    vzeroupper
    ret
.balign 64, 0xCC
221: // .bytes_129_to_256
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-128]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm6, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm7, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-128], ymm4
    vmovdqu ymmword ptr [rsi+rdx-96], ymm5
    vmovdqu ymmword ptr [rsi+rdx-64], ymm6
    vmovdqu ymmword ptr [rsi+rdx-32], ymm7
    vzeroupper
    ret
.balign 64, 0xCC
222: // .bytes_above_256
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 207b // jbyte_disjoint_arraycopy.bytes_above_256
223: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-32]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-32], ymm1
    sub rcx, 32
    cmp rcx, 256
    jbe 225f // .backward_last_turn
.balign 32
224: // .backward_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm3, ymmword ptr [rdi+rcx-128]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymmword ptr [rsi+rcx-96], ymm2
    vmovdqu ymmword ptr [rsi+rcx-128], ymm3
    sub rcx, 128
    cmp rcx, 256
    ja 224b // .backward_turn
225: // .backward_last_turn
    lea r8, [rsi+32]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm3, ymmword ptr [rdi+rcx-128]
    vmovdqu ymm4, ymmword ptr [rdi+r8+64]
    vmovdqu ymm5, ymmword ptr [rdi+r8+32]
    vmovdqu ymm6, ymmword ptr [rdi+r8]
    vmovdqu ymm7, ymmword ptr [rdi]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymmword ptr [rsi+rcx-96], ymm2
    vmovdqu ymmword ptr [rsi+rcx-128], ymm3
    vmovdqu ymmword ptr [rsi+r8+64], ymm4
    vmovdqu ymmword ptr [rsi+r8+32], ymm5
    vmovdqu ymmword ptr [rsi+r8], ymm6
    vmovdqu ymmword ptr [rsi], ymm7
    vzeroupper
    ret

.balign 64, 0xCC
.globl {jshort_disjoint_arraycopy}
{jshort_disjoint_arraycopy}:
226:
    endbr64
227: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 32
    ja 230f // .longer
    cmp edx, 6
    jbe 229f // .bytes_0_to_6
228: // .bytes_8_to_32
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8d, edx
    sub r8d, ecx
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
229: // .bytes_0_to_6
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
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
230: // .longer
    cmp rdx, 256
    ja 233f // .bytes_above_256
    cmp edx, 128
    ja 232f // .bytes_130_to_256
231: // .bytes_34_to_128
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8d, edx
    sub r8d, ecx
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rcx]
    vmovdqu ymm2, ymmword ptr [rdi+r8-32]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm1
    vmovdqu ymmword ptr [rsi+r8-32], ymm2
    vmovdqu ymmword ptr [rsi+rdx-32], ymm3
    vzeroupper
    ret
.balign 64, 0xCC
232: // .bytes_130_to_256
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-128]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm6, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm7, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-128], ymm4
    vmovdqu ymmword ptr [rsi+rdx-96], ymm5
    vmovdqu ymmword ptr [rsi+rdx-64], ymm6
    vmovdqu ymmword ptr [rsi+rdx-32], ymm7
    vzeroupper
    ret
.balign 64, 0xCC
233: // .bytes_above_256
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jae 234f // .forward
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 234f // .forward
    cmp rdx, 16777216
    jb 249f // jshort_arraycopy.backward
234: // .forward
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
    jge 237f // .forward_last_turn
    cmp rdx, 16777216
    jae 238f // .huge
235: // .cached
.balign 32
236: // .forward_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm3, ymmword ptr [rdi+rcx+96]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymmword ptr [rsi+rcx+64], ymm2
    vmovdqu ymmword ptr [rsi+rcx+96], ymm3
    add rcx, 128
    cmp rcx, r8
    jl 236b // .forward_turn
237: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm3, ymmword ptr [rdi+rcx+96]
    vmovdqu ymm4, ymmword ptr [rdi+r8-96]
    vmovdqu ymm5, ymmword ptr [rdi+r8-64]
    vmovdqu ymm6, ymmword ptr [rdi+r8-32]
    vmovdqu ymm7, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymmword ptr [rsi+rcx+64], ymm2
    vmovdqu ymmword ptr [rsi+rcx+96], ymm3
    vmovdqu ymmword ptr [rsi+r8-96], ymm4
    vmovdqu ymmword ptr [rsi+r8-64], ymm5
    vmovdqu ymmword ptr [rsi+r8-32], ymm6
    vmovdqu ymmword ptr [rsi+rdx-32], ymm7
    vzeroupper
    ret
.balign 64, 0xCC
238: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 235b // .cached
239: // .non_temporal
    sfence
.balign 32
240: // .non_temporal_turn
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
    jl 240b // .non_temporal_turn
    sfence
    jmp 237b // .forward_last_turn

.balign 64, 0xCC
.globl {jshort_arraycopy}
{jshort_arraycopy}:
241:
    endbr64
242: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 32
    ja 245f // .longer
    cmp edx, 6
    jbe 244f // .bytes_0_to_6
243: // .bytes_8_to_32
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8d, edx
    sub r8d, ecx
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
244: // .bytes_0_to_6
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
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
245: // .longer
    cmp rdx, 256
    ja 248f // .bytes_above_256
    cmp edx, 128
    ja 247f // .bytes_130_to_256
246: // .bytes_34_to_128
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8d, edx
    sub r8d, ecx
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rcx]
    vmovdqu ymm2, ymmword ptr [rdi+r8-32]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm1
    vmovdqu ymmword ptr [rsi+r8-32], ymm2
    vmovdqu ymmword ptr [rsi+rdx-32], ymm3
    vzeroupper
    ret
.balign 64, 0xCC
247: // .bytes_130_to_256
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-128]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm6, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm7, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-128], ymm4
    vmovdqu ymmword ptr [rsi+rdx-96], ymm5
    vmovdqu ymmword ptr [rsi+rdx-64], ymm6
    vmovdqu ymmword ptr [rsi+rdx-32], ymm7
    vzeroupper
    ret
.balign 64, 0xCC
248: // .bytes_above_256
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 233b // jshort_disjoint_arraycopy.bytes_above_256
249: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-32]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-32], ymm1
    sub rcx, 32
    cmp rcx, 256
    jbe 251f // .backward_last_turn
.balign 32
250: // .backward_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm3, ymmword ptr [rdi+rcx-128]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymmword ptr [rsi+rcx-96], ymm2
    vmovdqu ymmword ptr [rsi+rcx-128], ymm3
    sub rcx, 128
    cmp rcx, 256
    ja 250b // .backward_turn
251: // .backward_last_turn
    lea r8, [rsi+32]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm3, ymmword ptr [rdi+rcx-128]
    vmovdqu ymm4, ymmword ptr [rdi+r8+64]
    vmovdqu ymm5, ymmword ptr [rdi+r8+32]
    vmovdqu ymm6, ymmword ptr [rdi+r8]
    vmovdqu ymm7, ymmword ptr [rdi]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymmword ptr [rsi+rcx-96], ymm2
    vmovdqu ymmword ptr [rsi+rcx-128], ymm3
    vmovdqu ymmword ptr [rsi+r8+64], ymm4
    vmovdqu ymmword ptr [rsi+r8+32], ymm5
    vmovdqu ymmword ptr [rsi+r8], ymm6
    vmovdqu ymmword ptr [rsi], ymm7
    vzeroupper
    ret

.balign 64, 0xCC
.globl {jint_disjoint_arraycopy}
{jint_disjoint_arraycopy}:
252:
    endbr64
253: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 256f // .longer
    cmp edx, 12
    ja 255f // .bytes_16_to_64
254: // .bytes_0_to_12
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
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
255: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rcx]
    vmovdqu xmm2, xmmword ptr [rdi+r8-16]
    vmovdqu xmm3, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm1
    vmovdqu xmmword ptr [rsi+r8-16], xmm2
    vmovdqu xmmword ptr [rsi+rdx-16], xmm3
    ret
.balign 64, 0xCC
256: // .longer
    cmp rdx, 256
    ja 259f // .bytes_above_256
    cmp edx, 128
    ja 258f // .bytes_132_to_256
257: // .bytes_68_to_128
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+rdx-64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-32], ymm3
    vzeroupper
    ret
.balign 64, 0xCC
258: // .bytes_132_to_256
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-128]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm6, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm7, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-128], ymm4
    vmovdqu ymmword ptr [rsi+rdx-96], ymm5
    vmovdqu ymmword ptr [rsi+rdx-64], ymm6
    vmovdqu ymmword ptr [rsi+rdx-32], ymm7
    vzeroupper
    ret
.balign 64, 0xCC
259: // .bytes_above_256
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jae 260f // .forward
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 260f // .forward
    cmp rdx, 16777216
    jb 275f // jint_arraycopy.backward
260: // .forward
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
    jge 263f // .forward_last_turn
    cmp rdx, 16777216
    jae 264f // .huge
261: // .cached
.balign 32
262: // .forward_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm3, ymmword ptr [rdi+rcx+96]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymmword ptr [rsi+rcx+64], ymm2
    vmovdqu ymmword ptr [rsi+rcx+96], ymm3
    add rcx, 128
    cmp rcx, r8
    jl 262b // .forward_turn
263: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm3, ymmword ptr [rdi+rcx+96]
    vmovdqu ymm4, ymmword ptr [rdi+r8-96]
    vmovdqu ymm5, ymmword ptr [rdi+r8-64]
    vmovdqu ymm6, ymmword ptr [rdi+r8-32]
    vmovdqu ymm7, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymmword ptr [rsi+rcx+64], ymm2
    vmovdqu ymmword ptr [rsi+rcx+96], ymm3
    vmovdqu ymmword ptr [rsi+r8-96], ymm4
    vmovdqu ymmword ptr [rsi+r8-64], ymm5
    vmovdqu ymmword ptr [rsi+r8-32], ymm6
    vmovdqu ymmword ptr [rsi+rdx-32], ymm7
    vzeroupper
    ret
.balign 64, 0xCC
264: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 261b // .cached
265: // .non_temporal
    sfence
.balign 32
266: // .non_temporal_turn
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
    jl 266b // .non_temporal_turn
    sfence
    jmp 263b // .forward_last_turn

.balign 64, 0xCC
.globl {jint_arraycopy}
{jint_arraycopy}:
267:
    endbr64
268: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 271f // .longer
    cmp edx, 12
    ja 270f // .bytes_16_to_64
269: // .bytes_0_to_12
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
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
270: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rcx]
    vmovdqu xmm2, xmmword ptr [rdi+r8-16]
    vmovdqu xmm3, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm1
    vmovdqu xmmword ptr [rsi+r8-16], xmm2
    vmovdqu xmmword ptr [rsi+rdx-16], xmm3
    ret
.balign 64, 0xCC
271: // .longer
    cmp rdx, 256
    ja 274f // .bytes_above_256
    cmp edx, 128
    ja 273f // .bytes_132_to_256
272: // .bytes_68_to_128
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+rdx-64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-32], ymm3
    vzeroupper
    ret
.balign 64, 0xCC
273: // .bytes_132_to_256
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-128]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm6, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm7, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-128], ymm4
    vmovdqu ymmword ptr [rsi+rdx-96], ymm5
    vmovdqu ymmword ptr [rsi+rdx-64], ymm6
    vmovdqu ymmword ptr [rsi+rdx-32], ymm7
    vzeroupper
    ret
.balign 64, 0xCC
274: // .bytes_above_256
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 259b // jint_disjoint_arraycopy.bytes_above_256
275: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-32]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-32], ymm1
    sub rcx, 32
    cmp rcx, 256
    jbe 277f // .backward_last_turn
.balign 32
276: // .backward_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm3, ymmword ptr [rdi+rcx-128]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymmword ptr [rsi+rcx-96], ymm2
    vmovdqu ymmword ptr [rsi+rcx-128], ymm3
    sub rcx, 128
    cmp rcx, 256
    ja 276b // .backward_turn
277: // .backward_last_turn
    lea r8, [rsi+32]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm3, ymmword ptr [rdi+rcx-128]
    vmovdqu ymm4, ymmword ptr [rdi+r8+64]
    vmovdqu ymm5, ymmword ptr [rdi+r8+32]
    vmovdqu ymm6, ymmword ptr [rdi+r8]
    vmovdqu ymm7, ymmword ptr [rdi]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymmword ptr [rsi+rcx-96], ymm2
    vmovdqu ymmword ptr [rsi+rcx-128], ymm3
    vmovdqu ymmword ptr [rsi+r8+64], ymm4
    vmovdqu ymmword ptr [rsi+r8+32], ymm5
    vmovdqu ymmword ptr [rsi+r8], ymm6
    vmovdqu ymmword ptr [rsi], ymm7
    vzeroupper
    ret

.balign 64, 0xCC
.globl {jlong_disjoint_arraycopy}
{jlong_disjoint_arraycopy}:
278:
    endbr64
279: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 282f // .longer
    cmp edx, 24
    ja 281f // .bytes_32_to_64
280: // .bytes_0_to_24
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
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
281: // .bytes_32_to_64
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm1
    vzeroupper
    ret
.balign 64, 0xCC
282: // .longer
    cmp rdx, 256
    ja 285f // .bytes_above_256
    cmp edx, 128
    ja 284f // .bytes_136_to_256
283: // .bytes_72_to_128
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+rdx-64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-32], ymm3
    vzeroupper
    ret
.balign 64, 0xCC
284: // .bytes_136_to_256
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-128]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm6, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm7, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-128], ymm4
    vmovdqu ymmword ptr [rsi+rdx-96], ymm5
    vmovdqu ymmword ptr [rsi+rdx-64], ymm6
    vmovdqu ymmword ptr [rsi+rdx-32], ymm7
    vzeroupper
    ret
.balign 64, 0xCC
285: // .bytes_above_256
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jae 286f // .forward
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 286f // .forward
    cmp rdx, 16777216
    jb 301f // jlong_arraycopy.backward
286: // .forward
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
    jge 289f // .forward_last_turn
    cmp rdx, 16777216
    jae 290f // .huge
287: // .cached
.balign 32
288: // .forward_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm3, ymmword ptr [rdi+rcx+96]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymmword ptr [rsi+rcx+64], ymm2
    vmovdqu ymmword ptr [rsi+rcx+96], ymm3
    add rcx, 128
    cmp rcx, r8
    jl 288b // .forward_turn
289: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx]
    vmovdqu ymm1, ymmword ptr [rdi+rcx+32]
    vmovdqu ymm2, ymmword ptr [rdi+rcx+64]
    vmovdqu ymm3, ymmword ptr [rdi+rcx+96]
    vmovdqu ymm4, ymmword ptr [rdi+r8-96]
    vmovdqu ymm5, ymmword ptr [rdi+r8-64]
    vmovdqu ymm6, ymmword ptr [rdi+r8-32]
    vmovdqu ymm7, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm1
    vmovdqu ymmword ptr [rsi+rcx+64], ymm2
    vmovdqu ymmword ptr [rsi+rcx+96], ymm3
    vmovdqu ymmword ptr [rsi+r8-96], ymm4
    vmovdqu ymmword ptr [rsi+r8-64], ymm5
    vmovdqu ymmword ptr [rsi+r8-32], ymm6
    vmovdqu ymmword ptr [rsi+rdx-32], ymm7
    vzeroupper
    ret
.balign 64, 0xCC
290: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 287b // .cached
291: // .non_temporal
    sfence
.balign 32
292: // .non_temporal_turn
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
    jl 292b // .non_temporal_turn
    sfence
    jmp 289b // .forward_last_turn

.balign 64, 0xCC
.globl {jlong_arraycopy}
{jlong_arraycopy}:
293:
    endbr64
294: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 297f // .longer
    cmp edx, 24
    ja 296f // .bytes_32_to_64
295: // .bytes_0_to_24
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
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
296: // .bytes_32_to_64
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm1
    vzeroupper
    ret
.balign 64, 0xCC
297: // .longer
    cmp rdx, 256
    ja 300f // .bytes_above_256
    cmp edx, 128
    ja 299f // .bytes_136_to_256
298: // .bytes_72_to_128
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm3, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+rdx-64], ymm2
    vmovdqu ymmword ptr [rsi+rdx-32], ymm3
    vzeroupper
    ret
.balign 64, 0xCC
299: // .bytes_136_to_256
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+32]
    vmovdqu ymm2, ymmword ptr [rdi+64]
    vmovdqu ymm3, ymmword ptr [rdi+96]
    vmovdqu ymm4, ymmword ptr [rdi+rdx-128]
    vmovdqu ymm5, ymmword ptr [rdi+rdx-96]
    vmovdqu ymm6, ymmword ptr [rdi+rdx-64]
    vmovdqu ymm7, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm1
    vmovdqu ymmword ptr [rsi+64], ymm2
    vmovdqu ymmword ptr [rsi+96], ymm3
    vmovdqu ymmword ptr [rsi+rdx-128], ymm4
    vmovdqu ymmword ptr [rsi+rdx-96], ymm5
    vmovdqu ymmword ptr [rsi+rdx-64], ymm6
    vmovdqu ymmword ptr [rsi+rdx-32], ymm7
    vzeroupper
    ret
.balign 64, 0xCC
300: // .bytes_above_256
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 285b // jlong_disjoint_arraycopy.bytes_above_256
301: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-32]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-32], ymm1
    sub rcx, 32
    cmp rcx, 256
    jbe 303f // .backward_last_turn
.balign 32
302: // .backward_turn
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm3, ymmword ptr [rdi+rcx-128]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymmword ptr [rsi+rcx-96], ymm2
    vmovdqu ymmword ptr [rsi+rcx-128], ymm3
    sub rcx, 128
    cmp rcx, 256
    ja 302b // .backward_turn
303: // .backward_last_turn
    lea r8, [rsi+32]
    and r8, -32
    sub r8, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rcx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-64]
    vmovdqu ymm2, ymmword ptr [rdi+rcx-96]
    vmovdqu ymm3, ymmword ptr [rdi+rcx-128]
    vmovdqu ymm4, ymmword ptr [rdi+r8+64]
    vmovdqu ymm5, ymmword ptr [rdi+r8+32]
    vmovdqu ymm6, ymmword ptr [rdi+r8]
    vmovdqu ymm7, ymmword ptr [rdi]
    vmovdqu ymmword ptr [rsi+rcx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-64], ymm1
    vmovdqu ymmword ptr [rsi+rcx-96], ymm2
    vmovdqu ymmword ptr [rsi+rcx-128], ymm3
    vmovdqu ymmword ptr [rsi+r8+64], ymm4
    vmovdqu ymmword ptr [rsi+r8+32], ymm5
    vmovdqu ymmword ptr [rsi+r8], ymm6
    vmovdqu ymmword ptr [rsi], ymm7
    vzeroupper
    ret

.balign 64, 0xCC
.globl {jbyte_fill}
{jbyte_fill}:
304:
    endbr64
305: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    xor eax, eax
    cmp rdx, 32
    ja 308f // .longer
    cmp edx, 3
    jbe 307f // .bytes_0_to_3
306: // .bytes_4_to_32
    lea r11, [rsp-56]
    mov rcx, rsi
    cmp edx, 8
    cmovb rsi, r11
    mov dword ptr [rcx+rdx-4], edi
    mov dword ptr [rcx], edi
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8d, edx
    sub r8d, ecx
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+r8-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
    ret
.balign 64, 0xCC
307: // .bytes_0_to_3
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
    ret
.balign 64, 0xCC
308: // .longer
    cmp rdx, 256
    ja 311f // .bytes_above_256
    cmp edx, 128
    ja 310f // .bytes_129_to_256
309: // .bytes_33_to_128
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8d, edx
    sub r8d, ecx
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    ret
.balign 64, 0xCC
310: // .bytes_129_to_256
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm0
    vmovdqu ymmword ptr [rsi+64], ymm0
    vmovdqu ymmword ptr [rsi+96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-128], ymm0
    vmovdqu ymmword ptr [rsi+rdx-96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    ret
.balign 64, 0xCC
311: // .bytes_above_256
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
    jge 314f // .forward_last_turn
    cmp rdx, 16777216
    jae 315f // .huge
312: // .cached
.balign 32
313: // .forward_turn
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 313b // .forward_turn
314: // .forward_last_turn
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
    ret
.balign 64, 0xCC
315: // .huge
316: // .non_temporal
    sfence
.balign 32
317: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm0
    vmovntdq ymmword ptr [rsi+rcx+64], ymm0
    vmovntdq ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 317b // .non_temporal_turn
    sfence
    jmp 314b // .forward_last_turn

.balign 64, 0xCC
.globl {jshort_fill}
{jshort_fill}:
318:
    endbr64
319: // .entered
    movzx ecx, si
    mov rsi, rdi
    mov rdi, 0x1000100010001
    imul rdi, rcx
    shl rdx, 1
    xor eax, eax
    cmp rdx, 32
    ja 322f // .longer
    cmp edx, 6
    jbe 321f // .bytes_0_to_6
320: // .bytes_8_to_32
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8d, edx
    sub r8d, ecx
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+r8-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
    ret
.balign 64, 0xCC
321: // .bytes_0_to_6
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    mov word ptr [rsi+rdx-2], di
    mov word ptr [rsi+rcx], di
    mov word ptr [rsi], di
    ret
.balign 64, 0xCC
322: // .longer
    cmp rdx, 256
    ja 325f // .bytes_above_256
    cmp edx, 128
    ja 324f // .bytes_130_to_256
323: // .bytes_34_to_128
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8d, edx
    sub r8d, ecx
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    ret
.balign 64, 0xCC
324: // .bytes_130_to_256
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm0
    vmovdqu ymmword ptr [rsi+64], ymm0
    vmovdqu ymmword ptr [rsi+96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-128], ymm0
    vmovdqu ymmword ptr [rsi+rdx-96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    ret
.balign 64, 0xCC
325: // .bytes_above_256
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
    jge 328f // .forward_last_turn
    cmp rdx, 16777216
    jae 329f // .huge
326: // .cached
.balign 32
327: // .forward_turn
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 327b // .forward_turn
328: // .forward_last_turn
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
    ret
.balign 64, 0xCC
329: // .huge
330: // .non_temporal
    sfence
.balign 32
331: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm0
    vmovntdq ymmword ptr [rsi+rcx+64], ymm0
    vmovntdq ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 331b // .non_temporal_turn
    sfence
    jmp 328b // .forward_last_turn

.balign 64, 0xCC
.globl {jint_fill}
{jint_fill}:
332:
    endbr64
333: // .entered
    mov ecx, esi
    mov rsi, rdi
    mov rdi, 0x100000001
    imul rdi, rcx
    shl rdx, 2
    xor eax, eax
    cmp rdx, 32
    ja 336f // .longer
    cmp edx, 0
    jbe 335f // .bytes_0_to_0
334: // .bytes_4_to_32
    lea r11, [rsp-56]
    mov rcx, rsi
    cmp edx, 8
    cmovb rsi, r11
    mov dword ptr [rcx+rdx-4], edi
    mov dword ptr [rcx], edi
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8d, edx
    sub r8d, ecx
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+r8-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
    ret
.balign 64, 0xCC
335: // .bytes_0_to_0
    ret
.balign 64, 0xCC
336: // .longer
    cmp rdx, 256
    ja 339f // .bytes_above_256
    cmp edx, 128
    ja 338f // .bytes_132_to_256
337: // .bytes_36_to_128
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8d, edx
    sub r8d, ecx
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    ret
.balign 64, 0xCC
338: // .bytes_132_to_256
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm0
    vmovdqu ymmword ptr [rsi+64], ymm0
    vmovdqu ymmword ptr [rsi+96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-128], ymm0
    vmovdqu ymmword ptr [rsi+rdx-96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    ret
.balign 64, 0xCC
339: // .bytes_above_256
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
    jge 342f // .forward_last_turn
    cmp rdx, 16777216
    jae 343f // .huge
340: // .cached
.balign 32
341: // .forward_turn
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 341b // .forward_turn
342: // .forward_last_turn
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
    ret
.balign 64, 0xCC
343: // .huge
344: // .non_temporal
    sfence
.balign 32
345: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm0
    vmovntdq ymmword ptr [rsi+rcx+64], ymm0
    vmovntdq ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 345b // .non_temporal_turn
    sfence
    jmp 342b // .forward_last_turn

.balign 64, 0xCC
.globl {jlong_fill}
{jlong_fill}:
346:
    endbr64
347: // .entered
    mov rcx, rsi
    mov rsi, rdi
    mov rdi, rcx
    shl rdx, 3
    xor eax, eax
    cmp rdx, 128
    ja 350f // .longer
    cmp edx, 24
    ja 349f // .bytes_32_to_128
348: // .bytes_0_to_24
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
    ret
.balign 64, 0xCC
349: // .bytes_32_to_128
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8d, edx
    sub r8d, ecx
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    ret
.balign 64, 0xCC
350: // .longer
    cmp rdx, 256
    ja 352f // .bytes_above_256
351: // .bytes_136_to_256
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+32], ymm0
    vmovdqu ymmword ptr [rsi+64], ymm0
    vmovdqu ymmword ptr [rsi+96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-128], ymm0
    vmovdqu ymmword ptr [rsi+rdx-96], ymm0
    vmovdqu ymmword ptr [rsi+rdx-64], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    ret
.balign 64, 0xCC
352: // .bytes_above_256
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
    jge 355f // .forward_last_turn
    cmp rdx, 16777216
    jae 356f // .huge
353: // .cached
.balign 32
354: // .forward_turn
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 354b // .forward_turn
355: // .forward_last_turn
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
    ret
.balign 64, 0xCC
356: // .huge
357: // .non_temporal
    sfence
.balign 32
358: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm0
    vmovntdq ymmword ptr [rsi+rcx+64], ymm0
    vmovntdq ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 358b // .non_temporal_turn
    sfence
    jmp 355b // .forward_last_turn

.balign 64, 0xCC
.globl {unsafe_arraycopy}
{unsafe_arraycopy}:
359:
    endbr64
360: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 219b // jbyte_arraycopy.longer
    cmp edx, 15
    ja 362f // .bytes_16_to_64
361: // .bytes_0_to_15
    lea rcx, [rsp-112]
    mov r8, rdi
    test dl, 8
    cmove r8, rcx
    mov r9, qword ptr [r8]
    mov r8d, edx
    and r8d, -8
    add r8, rdi
    test dl, 4
    cmove r8, rcx
    mov r10d, dword ptr [r8]
    mov r8d, edx
    and r8d, -4
    add r8, rdi
    test dl, 2
    cmove r8, rcx
    movzx r11d, word ptr [r8]
    lea r8, [rdi+rdx-1]
    test dl, 1
    cmove r8, rcx
    movzx edi, byte ptr [r8]
    lea rcx, [rsp-56]
    mov r8, rsi
    test dl, 8
    cmove r8, rcx
    mov qword ptr [r8], r9
    mov r8d, edx
    and r8d, -8
    add r8, rsi
    test dl, 4
    cmove r8, rcx
    mov dword ptr [r8], r10d
    mov r8d, edx
    and r8d, -4
    add r8, rsi
    test dl, 2
    cmove r8, rcx
    mov word ptr [r8], r11w
    lea r8, [rsi+rdx-1]
    test dl, 1
    cmove r8, rcx
    mov byte ptr [r8], dil
    ret
.balign 64, 0xCC
362: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rcx]
    vmovdqu xmm2, xmmword ptr [rdi+r8-16]
    vmovdqu xmm3, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm1
    vmovdqu xmmword ptr [rsi+r8-16], xmm2
    vmovdqu xmmword ptr [rsi+rdx-16], xmm3
    ret

.balign 64, 0xCC
.globl {unsafe_setmemory}
{unsafe_setmemory}:
363:
    endbr64
364: // .entered
    mov r8, rsi
    movzx ecx, dl
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rdx, r8
    xor eax, eax
    cmp rdx, 64
    ja 308b // jbyte_fill.longer
    cmp edx, 15
    ja 366f // .bytes_16_to_64
365: // .bytes_0_to_15
    lea rcx, [rsp-56]
    mov r8, rsi
    test dl, 8
    cmove r8, rcx
    mov qword ptr [r8], rdi
    mov r8d, edx
    and r8d, -8
    add r8, rsi
    test dl, 4
    cmove r8, rcx
    mov dword ptr [r8], edi
    mov r8d, edx
    and r8d, -4
    add r8, rsi
    test dl, 2
    cmove r8, rcx
    mov word ptr [r8], di
    lea r8, [rsi+rdx-1]
    test dl, 1
    cmove r8, rcx
    mov byte ptr [r8], dil
    ret
.balign 64, 0xCC
366: // .bytes_16_to_64
    vmovq xmm0, rdi
    vpbroadcastq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm0
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    ret

.balign 64, 0xCC
.globl {memmove}
{memmove}:
367:
    endbr64
368: // .entered
    mov rax, rdi
    mov rdi, rsi
    mov rsi, rax
    cmp rdx, 32
    ja 219b // jbyte_arraycopy.longer
    cmp edx, 3
    jbe 370f // .bytes_0_to_3
369: // .bytes_4_to_32
    lea r11, [rsp-56]
    mov rcx, rsi
    cmp edx, 8
    cmovb rsi, r11
    cmovae rcx, r11
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi]
    mov dword ptr [rcx+rdx-4], r9d
    mov dword ptr [rcx], r10d
    lea r11, [rsp-112]
    cmovb rdi, r11
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8d, edx
    sub r8d, ecx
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
370: // .bytes_0_to_3
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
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
.globl {memset}
{memset}:
371:
    endbr64
372: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rax, rsi
    cmp rdx, 32
    ja 308b // jbyte_fill.longer
    cmp edx, 3
    jbe 374f // .bytes_0_to_3
373: // .bytes_4_to_32
    lea r11, [rsp-56]
    mov rcx, rsi
    cmp edx, 8
    cmovb rsi, r11
    mov dword ptr [rcx+rdx-4], edi
    mov dword ptr [rcx], edi
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8d, edx
    sub r8d, ecx
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+r8-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
    ret
.balign 64, 0xCC
374: // .bytes_0_to_3
    cmp edx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
    ret

.globl {end}
{end}:
    int3
