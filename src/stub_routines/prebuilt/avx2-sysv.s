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
    cmp rdx, 3
    jbe 203f // .bytes_0_to_3
202: // .bytes_4_to_32
    cmp rdx, 8
    lea r11, [rsp-56]
    mov rcx, rsi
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
203: // .bytes_0_to_3
    cmp rdx, 1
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
    cmp rdx, 128
    ja 206f // .bytes_129_to_256
205: // .bytes_33_to_128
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
    jb 215f // .aliased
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
215: // .aliased
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 208b // .forward
    cmp rdx, 16777216
    jb 224f // jbyte_arraycopy.backward
    jmp 208b // .forward

.balign 64, 0xCC
.globl {jbyte_arraycopy}
{jbyte_arraycopy}:
216:
    endbr64
217: // .entered
    xor eax, eax
    cmp rdx, 32
    ja 220f // .longer
    cmp rdx, 3
    jbe 219f // .bytes_0_to_3
218: // .bytes_4_to_32
    cmp rdx, 8
    lea r11, [rsp-56]
    mov rcx, rsi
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
219: // .bytes_0_to_3
    cmp rdx, 1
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
220: // .longer
    cmp rdx, 256
    ja 223f // .bytes_above_256
    cmp rdx, 128
    ja 222f // .bytes_129_to_256
221: // .bytes_33_to_128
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
    ret
.balign 64, 0xCC
222: // .bytes_129_to_256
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
223: // .bytes_above_256
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 207b // jbyte_disjoint_arraycopy.bytes_above_256
224: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-32]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-32], ymm1
    sub rcx, 32
    cmp rcx, 256
    jbe 226f // .backward_last_turn
.balign 32
225: // .backward_turn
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
    ja 225b // .backward_turn
226: // .backward_last_turn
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
227:
    endbr64
228: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 32
    ja 231f // .longer
    cmp rdx, 6
    jbe 230f // .bytes_0_to_6
229: // .bytes_8_to_32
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
230: // .bytes_0_to_6
    cmp rdx, 1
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
231: // .longer
    cmp rdx, 256
    ja 234f // .bytes_above_256
    cmp rdx, 128
    ja 233f // .bytes_130_to_256
232: // .bytes_34_to_128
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
    ret
.balign 64, 0xCC
233: // .bytes_130_to_256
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
234: // .bytes_above_256
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jb 242f // .aliased
235: // .forward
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
    jge 238f // .forward_last_turn
    cmp rdx, 16777216
    jae 239f // .huge
236: // .cached
.balign 32
237: // .forward_turn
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
    jl 237b // .forward_turn
238: // .forward_last_turn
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
239: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 236b // .cached
240: // .non_temporal
    sfence
.balign 32
241: // .non_temporal_turn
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
    jl 241b // .non_temporal_turn
    sfence
    jmp 238b // .forward_last_turn
242: // .aliased
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 235b // .forward
    cmp rdx, 16777216
    jb 251f // jshort_arraycopy.backward
    jmp 235b // .forward

.balign 64, 0xCC
.globl {jshort_arraycopy}
{jshort_arraycopy}:
243:
    endbr64
244: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 32
    ja 247f // .longer
    cmp rdx, 6
    jbe 246f // .bytes_0_to_6
245: // .bytes_8_to_32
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
246: // .bytes_0_to_6
    cmp rdx, 1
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
247: // .longer
    cmp rdx, 256
    ja 250f // .bytes_above_256
    cmp rdx, 128
    ja 249f // .bytes_130_to_256
248: // .bytes_34_to_128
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
    ret
.balign 64, 0xCC
249: // .bytes_130_to_256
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
250: // .bytes_above_256
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 234b // jshort_disjoint_arraycopy.bytes_above_256
251: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-32]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-32], ymm1
    sub rcx, 32
    cmp rcx, 256
    jbe 253f // .backward_last_turn
.balign 32
252: // .backward_turn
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
    ja 252b // .backward_turn
253: // .backward_last_turn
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
254:
    endbr64
255: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 258f // .longer
    cmp rdx, 12
    ja 257f // .bytes_16_to_64
256: // .bytes_0_to_12
    cmp rdx, 1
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
257: // .bytes_16_to_64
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
    ret
.balign 64, 0xCC
258: // .longer
    cmp rdx, 256
    ja 261f // .bytes_above_256
    cmp rdx, 128
    ja 260f // .bytes_132_to_256
259: // .bytes_68_to_128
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
260: // .bytes_132_to_256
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
261: // .bytes_above_256
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jb 269f // .aliased
262: // .forward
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
    jge 265f // .forward_last_turn
    cmp rdx, 16777216
    jae 266f // .huge
263: // .cached
.balign 32
264: // .forward_turn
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
    jl 264b // .forward_turn
265: // .forward_last_turn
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
266: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 263b // .cached
267: // .non_temporal
    sfence
.balign 32
268: // .non_temporal_turn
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
    jl 268b // .non_temporal_turn
    sfence
    jmp 265b // .forward_last_turn
269: // .aliased
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 262b // .forward
    cmp rdx, 16777216
    jb 278f // jint_arraycopy.backward
    jmp 262b // .forward

.balign 64, 0xCC
.globl {jint_arraycopy}
{jint_arraycopy}:
270:
    endbr64
271: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 274f // .longer
    cmp rdx, 12
    ja 273f // .bytes_16_to_64
272: // .bytes_0_to_12
    cmp rdx, 1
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
273: // .bytes_16_to_64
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
    ret
.balign 64, 0xCC
274: // .longer
    cmp rdx, 256
    ja 277f // .bytes_above_256
    cmp rdx, 128
    ja 276f // .bytes_132_to_256
275: // .bytes_68_to_128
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
276: // .bytes_132_to_256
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
277: // .bytes_above_256
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 261b // jint_disjoint_arraycopy.bytes_above_256
278: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-32]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-32], ymm1
    sub rcx, 32
    cmp rcx, 256
    jbe 280f // .backward_last_turn
.balign 32
279: // .backward_turn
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
    ja 279b // .backward_turn
280: // .backward_last_turn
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
281:
    endbr64
282: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 285f // .longer
    cmp rdx, 24
    ja 284f // .bytes_32_to_64
283: // .bytes_0_to_24
    cmp rdx, 1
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
284: // .bytes_32_to_64
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm1
    vzeroupper
    ret
.balign 64, 0xCC
285: // .longer
    cmp rdx, 256
    ja 288f // .bytes_above_256
    cmp rdx, 128
    ja 287f // .bytes_136_to_256
286: // .bytes_72_to_128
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
287: // .bytes_136_to_256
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
288: // .bytes_above_256
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jb 296f // .aliased
289: // .forward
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
    jge 292f // .forward_last_turn
    cmp rdx, 16777216
    jae 293f // .huge
290: // .cached
.balign 32
291: // .forward_turn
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
    jl 291b // .forward_turn
292: // .forward_last_turn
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
293: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 290b // .cached
294: // .non_temporal
    sfence
.balign 32
295: // .non_temporal_turn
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
    jl 295b // .non_temporal_turn
    sfence
    jmp 292b // .forward_last_turn
296: // .aliased
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 289b // .forward
    cmp rdx, 16777216
    jb 305f // jlong_arraycopy.backward
    jmp 289b // .forward

.balign 64, 0xCC
.globl {jlong_arraycopy}
{jlong_arraycopy}:
297:
    endbr64
298: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 301f // .longer
    cmp rdx, 24
    ja 300f // .bytes_32_to_64
299: // .bytes_0_to_24
    cmp rdx, 1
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
300: // .bytes_32_to_64
    vmovdqu ymm0, ymmword ptr [rdi]
    vmovdqu ymm1, ymmword ptr [rdi+rdx-32]
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm1
    vzeroupper
    ret
.balign 64, 0xCC
301: // .longer
    cmp rdx, 256
    ja 304f // .bytes_above_256
    cmp rdx, 128
    ja 303f // .bytes_136_to_256
302: // .bytes_72_to_128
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
303: // .bytes_136_to_256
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
304: // .bytes_above_256
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 288b // jlong_disjoint_arraycopy.bytes_above_256
305: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu ymm0, ymmword ptr [rdi+rdx-32]
    vmovdqu ymm1, ymmword ptr [rdi+rcx-32]
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vmovdqu ymmword ptr [rsi+rcx-32], ymm1
    sub rcx, 32
    cmp rcx, 256
    jbe 307f // .backward_last_turn
.balign 32
306: // .backward_turn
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
    ja 306b // .backward_turn
307: // .backward_last_turn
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
308:
    endbr64
309: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    xor eax, eax
    cmp rdx, 32
    ja 312f // .longer
    cmp rdx, 3
    jbe 311f // .bytes_0_to_3
310: // .bytes_4_to_32
    cmp rdx, 8
    lea r11, [rsp-56]
    mov rcx, rsi
    cmovb rsi, r11
    mov dword ptr [rcx+rdx-4], edi
    mov dword ptr [rcx], edi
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
311: // .bytes_0_to_3
    cmp rdx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
    ret
.balign 64, 0xCC
312: // .longer
    cmp rdx, 256
    ja 315f // .bytes_above_256
    cmp rdx, 128
    ja 314f // .bytes_129_to_256
313: // .bytes_33_to_128
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8, rdx
    sub r8, rcx
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    ret
.balign 64, 0xCC
314: // .bytes_129_to_256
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
315: // .bytes_above_256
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
    jge 318f // .forward_last_turn
    cmp rdx, 33554432
    jae 319f // .huge
316: // .cached
.balign 32
317: // .forward_turn
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 317b // .forward_turn
318: // .forward_last_turn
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
319: // .huge
320: // .non_temporal
    sfence
.balign 32
321: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm0
    vmovntdq ymmword ptr [rsi+rcx+64], ymm0
    vmovntdq ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 321b // .non_temporal_turn
    sfence
    jmp 318b // .forward_last_turn

.balign 64, 0xCC
.globl {jshort_fill}
{jshort_fill}:
322:
    endbr64
323: // .entered
    movzx ecx, si
    mov rsi, rdi
    mov rdi, 0x1000100010001
    imul rdi, rcx
    shl rdx, 1
    xor eax, eax
    cmp rdx, 32
    ja 326f // .longer
    cmp rdx, 6
    jbe 325f // .bytes_0_to_6
324: // .bytes_8_to_32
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
325: // .bytes_0_to_6
    cmp rdx, 1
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
326: // .longer
    cmp rdx, 256
    ja 329f // .bytes_above_256
    cmp rdx, 128
    ja 328f // .bytes_130_to_256
327: // .bytes_34_to_128
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8, rdx
    sub r8, rcx
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    ret
.balign 64, 0xCC
328: // .bytes_130_to_256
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
329: // .bytes_above_256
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
    jge 332f // .forward_last_turn
    cmp rdx, 33554432
    jae 333f // .huge
330: // .cached
.balign 32
331: // .forward_turn
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 331b // .forward_turn
332: // .forward_last_turn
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
333: // .huge
334: // .non_temporal
    sfence
.balign 32
335: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm0
    vmovntdq ymmword ptr [rsi+rcx+64], ymm0
    vmovntdq ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 335b // .non_temporal_turn
    sfence
    jmp 332b // .forward_last_turn

.balign 64, 0xCC
.globl {jint_fill}
{jint_fill}:
336:
    endbr64
337: // .entered
    mov ecx, esi
    mov rsi, rdi
    mov rdi, 0x100000001
    imul rdi, rcx
    shl rdx, 2
    xor eax, eax
    cmp rdx, 128
    ja 340f // .longer
    cmp rdx, 32
    ja 339f // .bytes_36_to_128
338: // .bytes_0_to_32
    cmp rdx, 8
    lea r11, [rsp-56]
    mov rcx, rsi
    cmovb rsi, r11
    test edx, edx
    cmove rcx, r11
    mov dword ptr [rcx+rdx-4], edi
    mov dword ptr [rcx], edi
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
339: // .bytes_36_to_128
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8, rdx
    sub r8, rcx
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    ret
.balign 64, 0xCC
340: // .longer
    cmp rdx, 256
    ja 342f // .bytes_above_256
341: // .bytes_132_to_256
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
342: // .bytes_above_256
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
    jge 345f // .forward_last_turn
    cmp rdx, 33554432
    jae 346f // .huge
343: // .cached
.balign 32
344: // .forward_turn
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 344b // .forward_turn
345: // .forward_last_turn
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
346: // .huge
347: // .non_temporal
    sfence
.balign 32
348: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm0
    vmovntdq ymmword ptr [rsi+rcx+64], ymm0
    vmovntdq ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 348b // .non_temporal_turn
    sfence
    jmp 345b // .forward_last_turn

.balign 64, 0xCC
.globl {jlong_fill}
{jlong_fill}:
349:
    endbr64
350: // .entered
    mov rcx, rsi
    mov rsi, rdi
    mov rdi, rcx
    shl rdx, 3
    xor eax, eax
    cmp rdx, 128
    ja 353f // .longer
    cmp rdx, 24
    ja 352f // .bytes_32_to_128
351: // .bytes_0_to_24
    cmp rdx, 1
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
352: // .bytes_32_to_128
    vmovq xmm0, rdi
    vpbroadcastq ymm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8, rdx
    sub r8, rcx
    vmovdqu ymmword ptr [rsi], ymm0
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+r8-32], ymm0
    vmovdqu ymmword ptr [rsi+rdx-32], ymm0
    vzeroupper
    ret
.balign 64, 0xCC
353: // .longer
    cmp rdx, 256
    ja 355f // .bytes_above_256
354: // .bytes_136_to_256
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
355: // .bytes_above_256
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
    jge 358f // .forward_last_turn
    cmp rdx, 33554432
    jae 359f // .huge
356: // .cached
.balign 32
357: // .forward_turn
    vmovdqu ymmword ptr [rsi+rcx], ymm0
    vmovdqu ymmword ptr [rsi+rcx+32], ymm0
    vmovdqu ymmword ptr [rsi+rcx+64], ymm0
    vmovdqu ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 357b // .forward_turn
358: // .forward_last_turn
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
359: // .huge
360: // .non_temporal
    sfence
.balign 32
361: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm0
    vmovntdq ymmword ptr [rsi+rcx+32], ymm0
    vmovntdq ymmword ptr [rsi+rcx+64], ymm0
    vmovntdq ymmword ptr [rsi+rcx+96], ymm0
    add rcx, 128
    cmp rcx, r8
    jl 361b // .non_temporal_turn
    sfence
    jmp 358b // .forward_last_turn

.balign 64, 0xCC
.globl {unsafe_arraycopy}
{unsafe_arraycopy}:
362:
    endbr64
363: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 220b // jbyte_arraycopy.longer
    cmp rdx, 15
    ja 365f // .bytes_16_to_64
364: // .bytes_0_to_15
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
365: // .bytes_16_to_64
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
    ret

.balign 64, 0xCC
.globl {unsafe_setmemory}
{unsafe_setmemory}:
366:
    endbr64
367: // .entered
    mov r8, rsi
    movzx ecx, dl
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rdx, r8
    xor eax, eax
    cmp rdx, 64
    ja 312b // jbyte_fill.longer
    cmp rdx, 15
    ja 369f // .bytes_16_to_64
368: // .bytes_0_to_15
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
369: // .bytes_16_to_64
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
    ret

.balign 64, 0xCC
.globl {memmove}
{memmove}:
370:
    endbr64
371: // .entered
    mov rax, rdi
    mov rdi, rsi
    mov rsi, rax
    cmp rdx, 32
    ja 220b // jbyte_arraycopy.longer
    cmp rdx, 3
    jbe 373f // .bytes_0_to_3
372: // .bytes_4_to_32
    cmp rdx, 8
    lea r11, [rsp-56]
    mov rcx, rsi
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
373: // .bytes_0_to_3
    cmp rdx, 1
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
374:
    endbr64
375: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rax, rsi
    cmp rdx, 32
    ja 312b // jbyte_fill.longer
    cmp rdx, 3
    jbe 377f // .bytes_0_to_3
376: // .bytes_4_to_32
    cmp rdx, 8
    lea r11, [rsp-56]
    mov rcx, rsi
    cmovb rsi, r11
    mov dword ptr [rcx+rdx-4], edi
    mov dword ptr [rcx], edi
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
377: // .bytes_0_to_3
    cmp rdx, 1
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
