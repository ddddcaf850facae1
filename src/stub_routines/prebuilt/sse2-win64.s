// The sse2 stubs for the win64 ABI, as the generator emits them.

.balign 64, 0xCC
.globl {jbyte_disjoint_arraycopy}
{jbyte_disjoint_arraycopy}:
200:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
201: // .entered
    xor eax, eax
    cmp rdx, 16
    ja 205f // .longer
    cmp rdx, 3
    jbe 203f // .bytes_0_to_3
202: // .bytes_4_to_16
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
203: // .bytes_0_to_3
    test edx, edx
    je 204f // .empty
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
204: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
205: // .longer
    cmp rdx, 96
    ja 208f // .bytes_above_96
    cmp rdx, 64
    ja 207f // .bytes_65_to_96
206: // .bytes_17_to_64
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
207: // .bytes_65_to_96
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+rdx-48]
    movups xmm4, xmmword ptr [rdi+rdx-32]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+rdx-48], xmm3
    movups xmmword ptr [rsi+rdx-32], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
208: // .bytes_above_96
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jb 216f // .aliased
209: // .forward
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
    jge 212f // .forward_last_turn
    cmp rdx, 16777216
    jae 213f // .huge
210: // .cached
.balign 32
211: // .forward_turn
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
    jl 211b // .forward_turn
212: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+r8-48]
    movups xmm3, xmmword ptr [rdi+r8-32]
    movups xmm4, xmmword ptr [rdi+r8-16]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmm0, xmmword ptr [rdi+rcx+32]
    movups xmm1, xmmword ptr [rdi+rcx+48]
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm1
    movups xmmword ptr [rsi+r8-48], xmm2
    movups xmmword ptr [rsi+r8-32], xmm3
    movups xmmword ptr [rsi+r8-16], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
213: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 210b // .cached
214: // .non_temporal
    sfence
.balign 32
215: // .non_temporal_turn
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
    jl 215b // .non_temporal_turn
    sfence
    jmp 212b // .forward_last_turn
216: // .aliased
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 209b // .forward
    cmp rdx, 16777216
    jb 226f // jbyte_arraycopy.backward
    jmp 209b // .forward

.balign 64, 0xCC
.globl {jbyte_arraycopy}
{jbyte_arraycopy}:
217:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
218: // .entered
    xor eax, eax
    cmp rdx, 16
    ja 222f // .longer
    cmp rdx, 3
    jbe 220f // .bytes_0_to_3
219: // .bytes_4_to_16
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
220: // .bytes_0_to_3
    test edx, edx
    je 221f // .empty
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
221: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
222: // .longer
    cmp rdx, 96
    ja 225f // .bytes_above_96
    cmp rdx, 64
    ja 224f // .bytes_65_to_96
223: // .bytes_17_to_64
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
224: // .bytes_65_to_96
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+rdx-48]
    movups xmm4, xmmword ptr [rdi+rdx-32]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+rdx-48], xmm3
    movups xmmword ptr [rsi+rdx-32], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
225: // .bytes_above_96
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 208b // jbyte_disjoint_arraycopy.bytes_above_96
226: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi+rdx-16]
    movups xmm1, xmmword ptr [rdi+rcx-16]
    movups xmmword ptr [rsi+rdx-16], xmm0
    movups xmmword ptr [rsi+rcx-16], xmm1
    sub rcx, 16
    cmp rcx, 128
    jbe 228f // .backward_last_turn
.balign 32
227: // .backward_turn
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
    ja 227b // .backward_turn
228: // .backward_last_turn
    lea r8, [rsi+16]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+r8+32]
    movups xmm3, xmmword ptr [rdi+r8+16]
    movups xmm4, xmmword ptr [rdi+r8]
    movups xmm5, xmmword ptr [rdi]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmm0, xmmword ptr [rdi+rcx-48]
    movups xmm1, xmmword ptr [rdi+rcx-64]
    movups xmmword ptr [rsi+rcx-48], xmm0
    movups xmmword ptr [rsi+rcx-64], xmm1
    movups xmmword ptr [rsi+r8+32], xmm2
    movups xmmword ptr [rsi+r8+16], xmm3
    movups xmmword ptr [rsi+r8], xmm4
    movups xmmword ptr [rsi], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {jshort_disjoint_arraycopy}
{jshort_disjoint_arraycopy}:
229:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
230: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 32
    ja 234f // .longer
    cmp rdx, 6
    jbe 232f // .bytes_0_to_6
231: // .bytes_8_to_32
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
232: // .bytes_0_to_6
    test edx, edx
    je 233f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    movzx r9d, word ptr [rdi+rdx-2]
    movzx r10d, word ptr [rdi+rcx]
    movzx r11d, word ptr [rdi]
    mov word ptr [rsi+rdx-2], r9w
    mov word ptr [rsi+rcx], r10w
    mov word ptr [rsi], r11w
233: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
234: // .longer
    cmp rdx, 96
    ja 237f // .bytes_above_96
    cmp rdx, 64
    ja 236f // .bytes_66_to_96
235: // .bytes_34_to_64
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+rdx-32]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+rdx-32], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
236: // .bytes_66_to_96
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+rdx-48]
    movups xmm4, xmmword ptr [rdi+rdx-32]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+rdx-48], xmm3
    movups xmmword ptr [rsi+rdx-32], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
237: // .bytes_above_96
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jb 245f // .aliased
238: // .forward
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
    jge 241f // .forward_last_turn
    cmp rdx, 16777216
    jae 242f // .huge
239: // .cached
.balign 32
240: // .forward_turn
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
    jl 240b // .forward_turn
241: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+r8-48]
    movups xmm3, xmmword ptr [rdi+r8-32]
    movups xmm4, xmmword ptr [rdi+r8-16]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmm0, xmmword ptr [rdi+rcx+32]
    movups xmm1, xmmword ptr [rdi+rcx+48]
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm1
    movups xmmword ptr [rsi+r8-48], xmm2
    movups xmmword ptr [rsi+r8-32], xmm3
    movups xmmword ptr [rsi+r8-16], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
242: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 239b // .cached
243: // .non_temporal
    sfence
.balign 32
244: // .non_temporal_turn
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
    jl 244b // .non_temporal_turn
    sfence
    jmp 241b // .forward_last_turn
245: // .aliased
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 238b // .forward
    cmp rdx, 16777216
    jb 255f // jshort_arraycopy.backward
    jmp 238b // .forward

.balign 64, 0xCC
.globl {jshort_arraycopy}
{jshort_arraycopy}:
246:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
247: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 32
    ja 251f // .longer
    cmp rdx, 6
    jbe 249f // .bytes_0_to_6
248: // .bytes_8_to_32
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
249: // .bytes_0_to_6
    test edx, edx
    je 250f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    movzx r9d, word ptr [rdi+rdx-2]
    movzx r10d, word ptr [rdi+rcx]
    movzx r11d, word ptr [rdi]
    mov word ptr [rsi+rdx-2], r9w
    mov word ptr [rsi+rcx], r10w
    mov word ptr [rsi], r11w
250: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
251: // .longer
    cmp rdx, 96
    ja 254f // .bytes_above_96
    cmp rdx, 64
    ja 253f // .bytes_66_to_96
252: // .bytes_34_to_64
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+rdx-32]
    movups xmm3, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+rdx-32], xmm2
    movups xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
253: // .bytes_66_to_96
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+rdx-48]
    movups xmm4, xmmword ptr [rdi+rdx-32]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+rdx-48], xmm3
    movups xmmword ptr [rsi+rdx-32], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
254: // .bytes_above_96
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 237b // jshort_disjoint_arraycopy.bytes_above_96
255: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi+rdx-16]
    movups xmm1, xmmword ptr [rdi+rcx-16]
    movups xmmword ptr [rsi+rdx-16], xmm0
    movups xmmword ptr [rsi+rcx-16], xmm1
    sub rcx, 16
    cmp rcx, 128
    jbe 257f // .backward_last_turn
.balign 32
256: // .backward_turn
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
    ja 256b // .backward_turn
257: // .backward_last_turn
    lea r8, [rsi+16]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+r8+32]
    movups xmm3, xmmword ptr [rdi+r8+16]
    movups xmm4, xmmword ptr [rdi+r8]
    movups xmm5, xmmword ptr [rdi]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmm0, xmmword ptr [rdi+rcx-48]
    movups xmm1, xmmword ptr [rdi+rcx-64]
    movups xmmword ptr [rsi+rcx-48], xmm0
    movups xmmword ptr [rsi+rcx-64], xmm1
    movups xmmword ptr [rsi+r8+32], xmm2
    movups xmmword ptr [rsi+r8+16], xmm3
    movups xmmword ptr [rsi+r8], xmm4
    movups xmmword ptr [rsi], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {jint_disjoint_arraycopy}
{jint_disjoint_arraycopy}:
258:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
259: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 263f // .longer
    cmp rdx, 12
    ja 262f // .bytes_16_to_64
260: // .bytes_0_to_12
    test edx, edx
    je 261f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+rcx]
    mov r11d, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+rcx], r10d
    mov dword ptr [rsi], r11d
261: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
262: // .bytes_16_to_64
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
263: // .longer
    cmp rdx, 96
    ja 265f // .bytes_above_96
264: // .bytes_68_to_96
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+rdx-48]
    movups xmm4, xmmword ptr [rdi+rdx-32]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+rdx-48], xmm3
    movups xmmword ptr [rsi+rdx-32], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
265: // .bytes_above_96
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jb 273f // .aliased
266: // .forward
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
    jge 269f // .forward_last_turn
    cmp rdx, 16777216
    jae 270f // .huge
267: // .cached
.balign 32
268: // .forward_turn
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
    jl 268b // .forward_turn
269: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+r8-48]
    movups xmm3, xmmword ptr [rdi+r8-32]
    movups xmm4, xmmword ptr [rdi+r8-16]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmm0, xmmword ptr [rdi+rcx+32]
    movups xmm1, xmmword ptr [rdi+rcx+48]
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm1
    movups xmmword ptr [rsi+r8-48], xmm2
    movups xmmword ptr [rsi+r8-32], xmm3
    movups xmmword ptr [rsi+r8-16], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
270: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 267b // .cached
271: // .non_temporal
    sfence
.balign 32
272: // .non_temporal_turn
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
    jl 272b // .non_temporal_turn
    sfence
    jmp 269b // .forward_last_turn
273: // .aliased
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 266b // .forward
    cmp rdx, 16777216
    jb 282f // jint_arraycopy.backward
    jmp 266b // .forward

.balign 64, 0xCC
.globl {jint_arraycopy}
{jint_arraycopy}:
274:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
275: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 279f // .longer
    cmp rdx, 12
    ja 278f // .bytes_16_to_64
276: // .bytes_0_to_12
    test edx, edx
    je 277f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+rcx]
    mov r11d, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+rcx], r10d
    mov dword ptr [rsi], r11d
277: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
278: // .bytes_16_to_64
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
279: // .longer
    cmp rdx, 96
    ja 281f // .bytes_above_96
280: // .bytes_68_to_96
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+rdx-48]
    movups xmm4, xmmword ptr [rdi+rdx-32]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+rdx-48], xmm3
    movups xmmword ptr [rsi+rdx-32], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
281: // .bytes_above_96
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 265b // jint_disjoint_arraycopy.bytes_above_96
282: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi+rdx-16]
    movups xmm1, xmmword ptr [rdi+rcx-16]
    movups xmmword ptr [rsi+rdx-16], xmm0
    movups xmmword ptr [rsi+rcx-16], xmm1
    sub rcx, 16
    cmp rcx, 128
    jbe 284f // .backward_last_turn
.balign 32
283: // .backward_turn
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
    ja 283b // .backward_turn
284: // .backward_last_turn
    lea r8, [rsi+16]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+r8+32]
    movups xmm3, xmmword ptr [rdi+r8+16]
    movups xmm4, xmmword ptr [rdi+r8]
    movups xmm5, xmmword ptr [rdi]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmm0, xmmword ptr [rdi+rcx-48]
    movups xmm1, xmmword ptr [rdi+rcx-64]
    movups xmmword ptr [rsi+rcx-48], xmm0
    movups xmmword ptr [rsi+rcx-64], xmm1
    movups xmmword ptr [rsi+r8+32], xmm2
    movups xmmword ptr [rsi+r8+16], xmm3
    movups xmmword ptr [rsi+r8], xmm4
    movups xmmword ptr [rsi], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {jlong_disjoint_arraycopy}
{jlong_disjoint_arraycopy}:
285:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
286: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 290f // .longer
    cmp rdx, 24
    ja 289f // .bytes_32_to_64
287: // .bytes_0_to_24
    test edx, edx
    je 288f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+rcx]
    mov r11, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+rcx], r10
    mov qword ptr [rsi], r11
288: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
289: // .bytes_32_to_64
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
290: // .longer
    cmp rdx, 96
    ja 292f // .bytes_above_96
291: // .bytes_72_to_96
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+rdx-48]
    movups xmm4, xmmword ptr [rdi+rdx-32]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+rdx-48], xmm3
    movups xmmword ptr [rsi+rdx-32], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
292: // .bytes_above_96
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jb 300f // .aliased
293: // .forward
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
    jge 296f // .forward_last_turn
    cmp rdx, 16777216
    jae 297f // .huge
294: // .cached
.balign 32
295: // .forward_turn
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
    jl 295b // .forward_turn
296: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx]
    movups xmm1, xmmword ptr [rdi+rcx+16]
    movups xmm2, xmmword ptr [rdi+r8-48]
    movups xmm3, xmmword ptr [rdi+r8-32]
    movups xmm4, xmmword ptr [rdi+r8-16]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm1
    movups xmm0, xmmword ptr [rdi+rcx+32]
    movups xmm1, xmmword ptr [rdi+rcx+48]
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm1
    movups xmmword ptr [rsi+r8-48], xmm2
    movups xmmword ptr [rsi+r8-32], xmm3
    movups xmmword ptr [rsi+r8-16], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
297: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 294b // .cached
298: // .non_temporal
    sfence
.balign 32
299: // .non_temporal_turn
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
    jl 299b // .non_temporal_turn
    sfence
    jmp 296b // .forward_last_turn
300: // .aliased
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 293b // .forward
    cmp rdx, 16777216
    jb 309f // jlong_arraycopy.backward
    jmp 293b // .forward

.balign 64, 0xCC
.globl {jlong_arraycopy}
{jlong_arraycopy}:
301:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
302: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 306f // .longer
    cmp rdx, 24
    ja 305f // .bytes_32_to_64
303: // .bytes_0_to_24
    test edx, edx
    je 304f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+rcx]
    mov r11, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+rcx], r10
    mov qword ptr [rsi], r11
304: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
305: // .bytes_32_to_64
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
306: // .longer
    cmp rdx, 96
    ja 308f // .bytes_above_96
307: // .bytes_72_to_96
    movups xmm0, xmmword ptr [rdi]
    movups xmm1, xmmword ptr [rdi+16]
    movups xmm2, xmmword ptr [rdi+32]
    movups xmm3, xmmword ptr [rdi+rdx-48]
    movups xmm4, xmmword ptr [rdi+rdx-32]
    movups xmm5, xmmword ptr [rdi+rdx-16]
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm1
    movups xmmword ptr [rsi+32], xmm2
    movups xmmword ptr [rsi+rdx-48], xmm3
    movups xmmword ptr [rsi+rdx-32], xmm4
    movups xmmword ptr [rsi+rdx-16], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
308: // .bytes_above_96
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 292b // jlong_disjoint_arraycopy.bytes_above_96
309: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -16
    sub rcx, rsi
    movups xmm0, xmmword ptr [rdi+rdx-16]
    movups xmm1, xmmword ptr [rdi+rcx-16]
    movups xmmword ptr [rsi+rdx-16], xmm0
    movups xmmword ptr [rsi+rcx-16], xmm1
    sub rcx, 16
    cmp rcx, 128
    jbe 311f // .backward_last_turn
.balign 32
310: // .backward_turn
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
    ja 310b // .backward_turn
311: // .backward_last_turn
    lea r8, [rsi+16]
    and r8, -16
    sub r8, rsi
    movups xmm0, xmmword ptr [rdi+rcx-16]
    movups xmm1, xmmword ptr [rdi+rcx-32]
    movups xmm2, xmmword ptr [rdi+r8+32]
    movups xmm3, xmmword ptr [rdi+r8+16]
    movups xmm4, xmmword ptr [rdi+r8]
    movups xmm5, xmmword ptr [rdi]
    movups xmmword ptr [rsi+rcx-16], xmm0
    movups xmmword ptr [rsi+rcx-32], xmm1
    movups xmm0, xmmword ptr [rdi+rcx-48]
    movups xmm1, xmmword ptr [rdi+rcx-64]
    movups xmmword ptr [rsi+rcx-48], xmm0
    movups xmmword ptr [rsi+rcx-64], xmm1
    movups xmmword ptr [rsi+r8+32], xmm2
    movups xmmword ptr [rsi+r8+16], xmm3
    movups xmmword ptr [rsi+r8], xmm4
    movups xmmword ptr [rsi], xmm5
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {jbyte_fill}
{jbyte_fill}:
312:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
313: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    xor eax, eax
    cmp rdx, 16
    ja 317f // .longer
    cmp rdx, 3
    jbe 315f // .bytes_0_to_3
314: // .bytes_4_to_16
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
315: // .bytes_0_to_3
    test edx, edx
    je 316f // .empty
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
316: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
317: // .longer
    cmp rdx, 96
    ja 320f // .bytes_above_96
    cmp rdx, 64
    ja 319f // .bytes_65_to_96
318: // .bytes_17_to_64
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
319: // .bytes_65_to_96
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm0
    movups xmmword ptr [rsi+32], xmm0
    movups xmmword ptr [rsi+rdx-48], xmm0
    movups xmmword ptr [rsi+rdx-32], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
320: // .bytes_above_96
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
    jge 323f // .forward_last_turn
    cmp rdx, 33554432
    jae 324f // .huge
321: // .cached
.balign 32
322: // .forward_turn
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm0
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 322b // .forward_turn
323: // .forward_last_turn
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
324: // .huge
325: // .non_temporal
    sfence
.balign 32
326: // .non_temporal_turn
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm0
    movntps xmmword ptr [rsi+rcx+32], xmm0
    movntps xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 326b // .non_temporal_turn
    sfence
    jmp 323b // .forward_last_turn

.balign 64, 0xCC
.globl {jshort_fill}
{jshort_fill}:
327:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
328: // .entered
    movzx ecx, si
    mov rsi, rdi
    mov rdi, 0x1000100010001
    imul rdi, rcx
    shl rdx, 1
    xor eax, eax
    cmp rdx, 32
    ja 332f // .longer
    cmp rdx, 6
    jbe 330f // .bytes_0_to_6
329: // .bytes_8_to_32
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
330: // .bytes_0_to_6
    test edx, edx
    je 331f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    mov word ptr [rsi+rdx-2], di
    mov word ptr [rsi+rcx], di
    mov word ptr [rsi], di
331: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
332: // .longer
    cmp rdx, 96
    ja 335f // .bytes_above_96
    cmp rdx, 64
    ja 334f // .bytes_66_to_96
333: // .bytes_34_to_64
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm0
    movups xmmword ptr [rsi+rdx-32], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
334: // .bytes_66_to_96
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm0
    movups xmmword ptr [rsi+32], xmm0
    movups xmmword ptr [rsi+rdx-48], xmm0
    movups xmmword ptr [rsi+rdx-32], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
335: // .bytes_above_96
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
    jge 338f // .forward_last_turn
    cmp rdx, 33554432
    jae 339f // .huge
336: // .cached
.balign 32
337: // .forward_turn
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm0
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 337b // .forward_turn
338: // .forward_last_turn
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
339: // .huge
340: // .non_temporal
    sfence
.balign 32
341: // .non_temporal_turn
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm0
    movntps xmmword ptr [rsi+rcx+32], xmm0
    movntps xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 341b // .non_temporal_turn
    sfence
    jmp 338b // .forward_last_turn

.balign 64, 0xCC
.globl {jint_fill}
{jint_fill}:
342:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
343: // .entered
    mov ecx, esi
    mov rsi, rdi
    mov rdi, 0x100000001
    imul rdi, rcx
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 347f // .longer
    cmp rdx, 12
    ja 346f // .bytes_16_to_64
344: // .bytes_0_to_12
    test edx, edx
    je 345f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov dword ptr [rsi+rdx-4], edi
    mov dword ptr [rsi+rcx], edi
    mov dword ptr [rsi], edi
345: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
346: // .bytes_16_to_64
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
347: // .longer
    cmp rdx, 96
    ja 349f // .bytes_above_96
348: // .bytes_68_to_96
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm0
    movups xmmword ptr [rsi+32], xmm0
    movups xmmword ptr [rsi+rdx-48], xmm0
    movups xmmword ptr [rsi+rdx-32], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
349: // .bytes_above_96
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
    jge 352f // .forward_last_turn
    cmp rdx, 33554432
    jae 353f // .huge
350: // .cached
.balign 32
351: // .forward_turn
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm0
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 351b // .forward_turn
352: // .forward_last_turn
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
353: // .huge
354: // .non_temporal
    sfence
.balign 32
355: // .non_temporal_turn
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm0
    movntps xmmword ptr [rsi+rcx+32], xmm0
    movntps xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 355b // .non_temporal_turn
    sfence
    jmp 352b // .forward_last_turn

.balign 64, 0xCC
.globl {jlong_fill}
{jlong_fill}:
356:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
357: // .entered
    mov rcx, rsi
    mov rsi, rdi
    mov rdi, rcx
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 361f // .longer
    cmp rdx, 24
    ja 360f // .bytes_32_to_64
358: // .bytes_0_to_24
    test edx, edx
    je 359f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
359: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
360: // .bytes_32_to_64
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
361: // .longer
    cmp rdx, 96
    ja 363f // .bytes_above_96
362: // .bytes_72_to_96
    movq xmm0, rdi
    punpcklqdq xmm0, xmm0
    movups xmmword ptr [rsi], xmm0
    movups xmmword ptr [rsi+16], xmm0
    movups xmmword ptr [rsi+32], xmm0
    movups xmmword ptr [rsi+rdx-48], xmm0
    movups xmmword ptr [rsi+rdx-32], xmm0
    movups xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
363: // .bytes_above_96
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
    jge 366f // .forward_last_turn
    cmp rdx, 33554432
    jae 367f // .huge
364: // .cached
.balign 32
365: // .forward_turn
    movups xmmword ptr [rsi+rcx], xmm0
    movups xmmword ptr [rsi+rcx+16], xmm0
    movups xmmword ptr [rsi+rcx+32], xmm0
    movups xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 365b // .forward_turn
366: // .forward_last_turn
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
367: // .huge
368: // .non_temporal
    sfence
.balign 32
369: // .non_temporal_turn
    movntps xmmword ptr [rsi+rcx], xmm0
    movntps xmmword ptr [rsi+rcx+16], xmm0
    movntps xmmword ptr [rsi+rcx+32], xmm0
    movntps xmmword ptr [rsi+rcx+48], xmm0
    add rcx, 64
    cmp rcx, r8
    jl 369b // .non_temporal_turn
    sfence
    jmp 366b // .forward_last_turn

.balign 64, 0xCC
.globl {unsafe_arraycopy}
{unsafe_arraycopy}:
370:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
371: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 222b // jbyte_arraycopy.longer
    cmp rdx, 15
    ja 373f // .bytes_16_to_64
372: // .bytes_0_to_15
    lea rcx, [rsp+24]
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
    lea rcx, [rsp+32]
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
373: // .bytes_16_to_64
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {unsafe_setmemory}
{unsafe_setmemory}:
374:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
375: // .entered
    mov r8, rsi
    movzx ecx, dl
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rdx, r8
    xor eax, eax
    cmp rdx, 64
    ja 317b // jbyte_fill.longer
    cmp rdx, 15
    ja 377f // .bytes_16_to_64
376: // .bytes_0_to_15
    lea rcx, [rsp+32]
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
377: // .bytes_16_to_64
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {memmove}
{memmove}:
378:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
379: // .entered
    mov rax, rdi
    mov rdi, rsi
    mov rsi, rax
    cmp rdx, 16
    ja 222b // jbyte_arraycopy.longer
    cmp rdx, 3
    jbe 381f // .bytes_0_to_3
380: // .bytes_4_to_16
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
381: // .bytes_0_to_3
    test edx, edx
    je 382f // .empty
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
382: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.balign 64, 0xCC
.globl {memset}
{memset}:
383:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
384: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rax, rsi
    cmp rdx, 16
    ja 317b // jbyte_fill.longer
    cmp rdx, 3
    jbe 386f // .bytes_0_to_3
385: // .bytes_4_to_16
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
386: // .bytes_0_to_3
    test edx, edx
    je 387f // .empty
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
387: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret

.globl {end}
{end}:
    int3
