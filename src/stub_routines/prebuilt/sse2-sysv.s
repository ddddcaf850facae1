// The sse2 stubs for the sysv ABI, as the generator emits them.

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
    cmp rdx, 128
    ja 207f // .bytes_above_128
    cmp rdx, 64
    ja 206f // .bytes_65_to_128
205: // .bytes_33_to_64
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+rdx-32]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+rdx-32], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    ret
.balign 64, 0xCC
206: // .bytes_65_to_128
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
207: // .bytes_above_128
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jb 215f // .aliased
208: // .forward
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
    jge 211f // .forward_last_turn
    cmp rdx, 16777216
    jae 212f // .huge
209: // .cached
.balign 32
210: // .forward_turn
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmmword ptr [rsi+rcx+32], xmm2
    movups xmmword ptr [rsi+rcx+48], xmm3
    add rcx, 64
    cmp rcx, r8
    jl 210b // .forward_turn
211: // .forward_last_turn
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
212: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 209b // .cached
213: // .non_temporal
    sfence
.balign 32
214: // .non_temporal_turn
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
    cmp rdx, 128
    ja 223f // .bytes_above_128
    cmp rdx, 64
    ja 222f // .bytes_65_to_128
221: // .bytes_33_to_64
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+rdx-32]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+rdx-32], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    ret
.balign 64, 0xCC
222: // .bytes_65_to_128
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
223: // .bytes_above_128
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 207b // jbyte_disjoint_arraycopy.bytes_above_128
224: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi+rdx-16]
    movups xmm1, xmmword ptr [rdi+rcx-16]
    movups xmmword ptr [rsi+rdx-16], xmm0
    movups xmmword ptr [rsi+rcx-16], xmm1
    sub rcx, 16
    cmp rcx, 128
    jbe 226f // .backward_last_turn
.balign 32
225: // .backward_turn
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+rcx-48]
    movups xmm3, xmmword ptr [rdi+rcx-64]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmmword ptr [rsi+rcx-48], xmm2
    movups xmmword ptr [rsi+rcx-64], xmm3
    sub rcx, 64
    cmp rcx, 128
    ja 225b // .backward_turn
226: // .backward_last_turn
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
    cmp rdx, 128
    ja 234f // .bytes_above_128
    cmp rdx, 64
    ja 233f // .bytes_66_to_128
232: // .bytes_34_to_64
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+rdx-32]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+rdx-32], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    ret
.balign 64, 0xCC
233: // .bytes_66_to_128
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
234: // .bytes_above_128
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jb 242f // .aliased
235: // .forward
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
    jge 238f // .forward_last_turn
    cmp rdx, 16777216
    jae 239f // .huge
236: // .cached
.balign 32
237: // .forward_turn
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmmword ptr [rsi+rcx+32], xmm2
    movups xmmword ptr [rsi+rcx+48], xmm3
    add rcx, 64
    cmp rcx, r8
    jl 237b // .forward_turn
238: // .forward_last_turn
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
239: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 236b // .cached
240: // .non_temporal
    sfence
.balign 32
241: // .non_temporal_turn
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
    cmp rdx, 128
    ja 250f // .bytes_above_128
    cmp rdx, 64
    ja 249f // .bytes_66_to_128
248: // .bytes_34_to_64
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+rdx-32]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+rdx-32], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    ret
.balign 64, 0xCC
249: // .bytes_66_to_128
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
250: // .bytes_above_128
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 234b // jshort_disjoint_arraycopy.bytes_above_128
251: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi+rdx-16]
    movups xmm1, xmmword ptr [rdi+rcx-16]
    movups xmmword ptr [rsi+rdx-16], xmm0
    movups xmmword ptr [rsi+rcx-16], xmm1
    sub rcx, 16
    cmp rcx, 128
    jbe 253f // .backward_last_turn
.balign 32
252: // .backward_turn
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+rcx-48]
    movups xmm3, xmmword ptr [rdi+rcx-64]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmmword ptr [rsi+rcx-48], xmm2
    movups xmmword ptr [rsi+rcx-64], xmm3
    sub rcx, 64
    cmp rcx, 128
    ja 252b // .backward_turn
253: // .backward_last_turn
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
258: // .longer
    cmp rdx, 128
    ja 260f // .bytes_above_128
259: // .bytes_68_to_128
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
260: // .bytes_above_128
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jb 268f // .aliased
261: // .forward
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
    jge 264f // .forward_last_turn
    cmp rdx, 16777216
    jae 265f // .huge
262: // .cached
.balign 32
263: // .forward_turn
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmmword ptr [rsi+rcx+32], xmm2
    movups xmmword ptr [rsi+rcx+48], xmm3
    add rcx, 64
    cmp rcx, r8
    jl 263b // .forward_turn
264: // .forward_last_turn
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
265: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 262b // .cached
266: // .non_temporal
    sfence
.balign 32
267: // .non_temporal_turn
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
    jl 267b // .non_temporal_turn
    sfence
    jmp 264b // .forward_last_turn
268: // .aliased
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 261b // .forward
    cmp rdx, 16777216
    jb 276f // jint_arraycopy.backward
    jmp 261b // .forward

.balign 64, 0xCC
.globl {jint_arraycopy}
{jint_arraycopy}:
269:
    endbr64
270: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 273f // .longer
    cmp rdx, 12
    ja 272f // .bytes_16_to_64
271: // .bytes_0_to_12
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
272: // .bytes_16_to_64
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
273: // .longer
    cmp rdx, 128
    ja 275f // .bytes_above_128
274: // .bytes_68_to_128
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
275: // .bytes_above_128
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 260b // jint_disjoint_arraycopy.bytes_above_128
276: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi+rdx-16]
    movups xmm1, xmmword ptr [rdi+rcx-16]
    movups xmmword ptr [rsi+rdx-16], xmm0
    movups xmmword ptr [rsi+rcx-16], xmm1
    sub rcx, 16
    cmp rcx, 128
    jbe 278f // .backward_last_turn
.balign 32
277: // .backward_turn
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+rcx-48]
    movups xmm3, xmmword ptr [rdi+rcx-64]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmmword ptr [rsi+rcx-48], xmm2
    movups xmmword ptr [rsi+rcx-64], xmm3
    sub rcx, 64
    cmp rcx, 128
    ja 277b // .backward_turn
278: // .backward_last_turn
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

.balign 64, 0xCC
.globl {jlong_disjoint_arraycopy}
{jlong_disjoint_arraycopy}:
279:
    endbr64
280: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 283f // .longer
    cmp rdx, 24
    ja 282f // .bytes_32_to_64
281: // .bytes_0_to_24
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
282: // .bytes_32_to_64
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
283: // .longer
    cmp rdx, 128
    ja 285f // .bytes_above_128
284: // .bytes_72_to_128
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
285: // .bytes_above_128
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jb 293f // .aliased
286: // .forward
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
    jge 289f // .forward_last_turn
    cmp rdx, 16777216
    jae 290f // .huge
287: // .cached
.balign 32
288: // .forward_turn
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+rcx+32]
    movups xmm3, xmmword ptr [rdi+rcx+48]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmmword ptr [rsi+rcx+32], xmm2
    movups xmmword ptr [rsi+rcx+48], xmm3
    add rcx, 64
    cmp rcx, r8
    jl 288b // .forward_turn
289: // .forward_last_turn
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
290: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 287b // .cached
291: // .non_temporal
    sfence
.balign 32
292: // .non_temporal_turn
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
    jl 292b // .non_temporal_turn
    sfence
    jmp 289b // .forward_last_turn
293: // .aliased
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 286b // .forward
    cmp rdx, 16777216
    jb 301f // jlong_arraycopy.backward
    jmp 286b // .forward

.balign 64, 0xCC
.globl {jlong_arraycopy}
{jlong_arraycopy}:
294:
    endbr64
295: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 298f // .longer
    cmp rdx, 24
    ja 297f // .bytes_32_to_64
296: // .bytes_0_to_24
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
297: // .bytes_32_to_64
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
298: // .longer
    cmp rdx, 128
    ja 300f // .bytes_above_128
299: // .bytes_72_to_128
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
300: // .bytes_above_128
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 285b // jlong_disjoint_arraycopy.bytes_above_128
301: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi+rdx-16]
    movups xmm1, xmmword ptr [rdi+rcx-16]
    movups xmmword ptr [rsi+rdx-16], xmm0
    movups xmmword ptr [rsi+rcx-16], xmm1
    sub rcx, 16
    cmp rcx, 128
    jbe 303f // .backward_last_turn
.balign 32
302: // .backward_turn
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+rcx-48]
    movups xmm3, xmmword ptr [rdi+rcx-64]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmmword ptr [rsi+rcx-48], xmm2
    movups xmmword ptr [rsi+rcx-64], xmm3
    sub rcx, 64
    cmp rcx, 128
    ja 302b // .backward_turn
303: // .backward_last_turn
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
    cmp rdx, 3
    jbe 307f // .bytes_0_to_3
306: // .bytes_4_to_32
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
307: // .bytes_0_to_3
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
308: // .longer
    cmp rdx, 128
    ja 311f // .bytes_above_128
    cmp rdx, 64
    ja 310f // .bytes_65_to_128
309: // .bytes_33_to_64
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm0
    movups xmmword ptr [rsi+rdx-32], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
.balign 64, 0xCC
310: // .bytes_65_to_128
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
311: // .bytes_above_128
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
    jge 314f // .forward_last_turn
    cmp rdx, 33554432
    jae 315f // .huge
312: // .cached
.balign 32
313: // .forward_turn
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm0
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 313b // .forward_turn
314: // .forward_last_turn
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
315: // .huge
316: // .non_temporal
    sfence
.balign 32
317: // .non_temporal_turn
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm0
    movntps xmmword ptr [rsi+rcx+32], xmm0
    movntps xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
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
    cmp rdx, 6
    jbe 321f // .bytes_0_to_6
320: // .bytes_8_to_32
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
321: // .bytes_0_to_6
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
322: // .longer
    cmp rdx, 128
    ja 325f // .bytes_above_128
    cmp rdx, 64
    ja 324f // .bytes_66_to_128
323: // .bytes_34_to_64
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm0
    movups xmmword ptr [rsi+rdx-32], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
.balign 64, 0xCC
324: // .bytes_66_to_128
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
325: // .bytes_above_128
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
    jge 328f // .forward_last_turn
    cmp rdx, 33554432
    jae 329f // .huge
326: // .cached
.balign 32
327: // .forward_turn
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm0
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 327b // .forward_turn
328: // .forward_last_turn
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
329: // .huge
330: // .non_temporal
    sfence
.balign 32
331: // .non_temporal_turn
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm0
    movntps xmmword ptr [rsi+rcx+32], xmm0
    movntps xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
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
    cmp rdx, 64
    ja 336f // .longer
    cmp rdx, 32
    ja 335f // .bytes_36_to_64
334: // .bytes_0_to_32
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
335: // .bytes_36_to_64
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm0
    movups xmmword ptr [rsi+rdx-32], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    ret
.balign 64, 0xCC
336: // .longer
    cmp rdx, 128
    ja 338f // .bytes_above_128
337: // .bytes_68_to_128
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
338: // .bytes_above_128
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
    jge 341f // .forward_last_turn
    cmp rdx, 33554432
    jae 342f // .huge
339: // .cached
.balign 32
340: // .forward_turn
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm0
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 340b // .forward_turn
341: // .forward_last_turn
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
342: // .huge
343: // .non_temporal
    sfence
.balign 32
344: // .non_temporal_turn
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm0
    movntps xmmword ptr [rsi+rcx+32], xmm0
    movntps xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 344b // .non_temporal_turn
    sfence
    jmp 341b // .forward_last_turn

.balign 64, 0xCC
.globl {jlong_fill}
{jlong_fill}:
345:
    endbr64
346: // .entered
    mov rcx, rsi
    mov rsi, rdi
    mov rdi, rcx
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 349f // .longer
    cmp rdx, 24
    ja 348f // .bytes_32_to_64
347: // .bytes_0_to_24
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
348: // .bytes_32_to_64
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
349: // .longer
    cmp rdx, 128
    ja 351f // .bytes_above_128
350: // .bytes_72_to_128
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
351: // .bytes_above_128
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
    jge 354f // .forward_last_turn
    cmp rdx, 33554432
    jae 355f // .huge
352: // .cached
.balign 32
353: // .forward_turn
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm0
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 353b // .forward_turn
354: // .forward_last_turn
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
355: // .huge
356: // .non_temporal
    sfence
.balign 32
357: // .non_temporal_turn
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm0
    movntps xmmword ptr [rsi+rcx+32], xmm0
    movntps xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 357b // .non_temporal_turn
    sfence
    jmp 354b // .forward_last_turn

.balign 64, 0xCC
.globl {unsafe_arraycopy}
{unsafe_arraycopy}:
358:
    endbr64
359: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 220b // jbyte_arraycopy.longer
    cmp rdx, 15
    ja 361f // .bytes_16_to_64
360: // .bytes_0_to_15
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
361: // .bytes_16_to_64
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
.globl {unsafe_setmemory}
{unsafe_setmemory}:
362:
    endbr64
363: // .entered
    mov r8, rsi
    movzx ecx, dl
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rdx, r8
    xor eax, eax
    cmp rdx, 64
    ja 308b // jbyte_fill.longer
    cmp rdx, 15
    ja 365f // .bytes_16_to_64
364: // .bytes_0_to_15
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
365: // .bytes_16_to_64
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
.globl {memmove}
{memmove}:
366:
    endbr64
367: // .entered
    mov rax, rdi
    mov rdi, rsi
    mov rsi, rax
    cmp rdx, 32
    ja 220b // jbyte_arraycopy.longer
    cmp rdx, 3
    jbe 369f // .bytes_0_to_3
368: // .bytes_4_to_32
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
369: // .bytes_0_to_3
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
370:
    endbr64
371: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rax, rsi
    cmp rdx, 32
    ja 308b // jbyte_fill.longer
    cmp rdx, 3
    jbe 373f // .bytes_0_to_3
372: // .bytes_4_to_32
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
373: // .bytes_0_to_3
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
